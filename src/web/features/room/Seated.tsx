import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BotLevel } from "../../../core/match/form.ts";
import type { Identity } from "../../../protocol/connection-types.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { local } from "../../data/local.ts";
import { setLastRoom } from "../../data/seats.ts";
import { roomGame } from "../../games/rooms.ts";
import { lobbyText } from "../../locales/room.ts";
import { isHost, isOwner, type LiveRoom, type RoomProps } from "../../match/room/live-room.ts";
import { announce } from "../../ui/announce.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useDelayed } from "../../ui/timers.ts";
import { useChange } from "../../ui/use-change.ts";
import { Connecting } from "./Connecting.tsx";
import { DuelStage } from "./duel/DuelStage.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { CROWNED_MS, Finale } from "./night/Finale.tsx";
import { Interlude } from "./night/Interlude.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import { keepMissedMatch } from "./results/keep-match.ts";
import { Results } from "./results/Results.tsx";
import { useCurrentPack } from "./send-pack.ts";
import { useLiveRoom } from "./use-live-room.ts";

/** With these the visitor never got a seat, and can try again from the form. */
const TURNED_AWAY = [
  "bad-name",
  "name-too-long",
  "locked",
  "room-full",
  "too-many-joins",
  "not-in-class",
] as const;

interface SeatedProps {
  code: string;
  identity: Identity;
  /** What the entrance has left for the new room's host to do. */
  errand: BotLevel | "class" | null;
  onTurnedAway: (reason: Failure["refused"]) => void;
}

/** Against one bot the first to solve takes the word. Against several, three would each get it. */
async function startAgainstBot(room: LiveRoom, level: BotLevel): Promise<void> {
  await room.send({ type: "add-bot", level });
  await room.send({ type: "start" });
}

export function Seated({ code, identity, errand, onTurnedAway }: SeatedProps): JSX.Element {
  const room = useLiveRoom(code, identity, roomGame);
  const view = room.view.value;
  const closed = room.closed.value;
  const online = room.online.value;
  const done = useRef(false);
  const turnedAway = TURNED_AWAY.find((reason) => reason === closed);
  useEffect(() => void (turnedAway && onTurnedAway(turnedAway)), [turnedAway]);
  useEffect(() => {
    if (!online || done.current) return;
    done.current = true;
    if (errand === "class") void room.send({ type: "preset", preset: "class" });
    else if (errand && room.standings.peek().length === 1) void startAgainstBot(room, errand);
  }, [online]);

  // The room of a rated match is used once.
  const isSpent = Boolean(view?.duel?.outcome);
  useChange(`${online}:${closed}:${isSpent}`, () =>
    setLastRoom(isSpent || (closed && closed !== "replaced") ? null : code),
  );
  useEffect(() => () => void (isSpent && local("seated").remove(code)), [isSpent]);

  if (view && room.seat.value && !closed) return <Stage room={room} view={view} />;
  return (
    <Page title={lobbyText().room(code)}>
      {closed && !turnedAway ? (
        <RoomClosed reason={closed} wasLesson={view?.isLesson} />
      ) : (
        <Connecting />
      )}
    </Page>
  );
}

function Stage(props: RoomProps): JSX.Element {
  const { match, matchNumber, night, duel } = props.view;
  const game = props.room.game.value;
  const showResults = useDelayed(match?.stage === "over", game.lingerMs);
  const isCrowned = useDelayed(night?.stage === "over", CROWNED_MS);
  const [wasOver] = useState(Boolean(duel?.outcome));
  useCurrentPack(props);
  const hosting = isHost(props);
  const online = props.room.online.value;
  useChange(
    hosting,
    () => hosting && announce(lobbyText()[isOwner(props) ? "nowHost" : "nowStandIn"]),
  );
  useChange(online, () => online || announce(lobbyText().reconnecting));
  useChange(`${matchNumber}:${match === null}:${showResults}:${night?.stage}`, () =>
    scrollTo(0, 0),
  );
  // Someone may be back only when the host has moved on from the results, and a game night shows none.
  const lastMatch = props.room.seat.value?.lastMatch ?? 0;
  const missed = online && (!match || night || lastMatch < matchNumber) ? lastMatch : 0;
  useEffect(() => void (missed > 0 && keepMissedMatch(props.room, missed)), [missed]);
  if (night?.stage === "break") return <Interlude {...props} night={night} />;
  if (night?.stage === "over") return <Finale {...props} night={night} isCrowned={isCrowned} />;
  if (duel && (!match || showResults)) return <DuelStage {...props} duel={duel} isOld={wasOver} />;
  if (!match) return <Lobby {...props} />;
  const Screen = showResults && !night ? Results : game.Play;
  return <Screen key={matchNumber} {...props} match={match} />;
}

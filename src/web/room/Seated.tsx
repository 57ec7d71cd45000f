import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BOT_LEVELS } from "../../core/room/settings.ts";
import type { Failure, Identity } from "../../protocol/api.ts";
import { LINGER_MS } from "../board/GuessArea.tsx";
import { lobbyText } from "../i18n/lobby.ts";
import { setLastRoom } from "../storage/seats.ts";
import { announce } from "../ui/announce.tsx";
import { Page } from "../ui/Page.tsx";
import { useChange } from "../ui/use-change.ts";
import { useDelayed } from "../ui/use-delayed.ts";
import { Connecting } from "./Connecting.tsx";
import { isHost, type LiveRoom, type RoomProps, useLiveRoom } from "./live-room.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { MatchPlay } from "./play/MatchPlay.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import { keepMissedMatch } from "./results/keep-match.ts";
import { Results } from "./results/Results.tsx";

/** With these the visitor never got a seat, and can try again from the form. */
const TURNED_AWAY = ["bad-name", "name-too-long", "locked", "room-full"] as const;

interface SeatedProps {
  code: string;
  identity: Identity;
  withBots: boolean;
  onTurnedAway: (reason: Failure["refused"]) => void;
}

async function startAgainstBots(room: LiveRoom): Promise<void> {
  for (const level of BOT_LEVELS) await room.send({ type: "add-bot", level });
  await room.send({ type: "start" });
}

export function Seated({ code, identity, withBots, onTurnedAway }: SeatedProps): JSX.Element {
  const room = useLiveRoom(code, identity);
  const view = room.view.value;
  const closed = room.closed.value;
  const online = room.online.value;
  const turnedAway = TURNED_AWAY.find((reason) => reason === closed);
  useEffect(() => void (turnedAway && onTurnedAway(turnedAway)), [turnedAway]);
  useEffect(() => {
    if (online && withBots && room.standings.peek().length === 1) void startAgainstBots(room);
  }, [online]);

  useChange(`${online}:${closed}`, () =>
    setLastRoom(closed && closed !== "replaced" ? null : code),
  );

  if (view && room.seat.value && !closed) return <Stage room={room} view={view} />;
  return (
    <Page title={lobbyText().room(code)}>
      {closed && !turnedAway ? <RoomClosed reason={closed} /> : <Connecting />}
    </Page>
  );
}

function Stage(props: RoomProps): JSX.Element {
  const { match, matchNumber } = props.view;
  const showResults = useDelayed(match?.stage === "over", LINGER_MS);
  const hosting = isHost(props);
  const online = props.room.online.value;
  useChange(hosting, () => hosting && announce(lobbyText().nowHost));
  useChange(online, () => online || announce(lobbyText().reconnecting));
  useChange(`${matchNumber}:${match === null}:${showResults}`, () => scrollTo(0, 0));
  const passed = match ? matchNumber - 1 : matchNumber;
  useEffect(
    () => void (online && passed > 0 && keepMissedMatch(props.room, passed)),
    [online, passed],
  );
  if (!match) return <Lobby {...props} />;
  const Screen = showResults ? Results : MatchPlay;
  return <Screen key={matchNumber} {...props} match={match} />;
}

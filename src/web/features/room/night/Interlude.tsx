import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PLAY_OFFS, ROTATION, ROUNDS } from "../../../../core/room/night/programme.ts";
import { roomGame } from "../../../games/rooms.ts";
import { nightText } from "../../../locales/night.ts";
import { matchText } from "../../../locales/room.ts";
import { ownStanding, playersHere } from "../../../match/room/live-room.ts";
import { ReactionBar } from "../../../match/room/Reactions.tsx";
import { Reconnecting, RoomPage } from "../../../match/room/RoomPage.tsx";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { useSeconds } from "../../../ui/use-seconds.ts";
import { useMusic } from "../big-screen/music.ts";
import { Evening, type NightProps, newsOf, ownLine } from "./Evening.tsx";

/** What still reads from a sofa, in two columns. */
const LINES_ON_A_WALL = 16;

function useShowsTable({ room, night }: NightProps): boolean {
  return useSeconds(() => room.timeLeft(night.tableForMs)) > 0;
}

function TableHeading(props: NightProps): JSX.Element {
  const text = nightText();
  const { round, number } = props.night;
  return (
    <header class="night-heading">
      <h2>{round && PLAY_OFFS.includes(round) ? text.names.final : text.after(number - 1)}</h2>
      <p class="display">{newsOf(props)}</p>
    </header>
  );
}

/** The round that comes next, in one sentence. */
function NextRound({ room, view, night }: NightProps): JSX.Element | null {
  const text = nightText();
  const { round } = night;
  const seconds = useSeconds(() => room.timeLeft(night.startsInMs ?? 0));
  useEffect(() => {
    if (round) announce(`${text.nextUp(text.names[round])}. ${text.rules[round]}`);
    cue("lead");
  }, [night.step]);
  if (!round) return null;
  const { game } = ROUNDS[round];
  const isClimax = !ROTATION.includes(round);
  return (
    <section
      class={isClimax ? "next-round climax" : "next-round"}
      data-game={game}
      data-testid="next-round"
    >
      <p>
        {isClimax
          ? roomGame(game).name()
          : `${text.round(night.number)} · ${text.timeLeft(night.minutesLeft)}`}
      </p>
      <h2>{text.names[round]}</h2>
      <p class="next-rule">{text.rules[round]}</p>
      <b key={seconds} class="display" aria-hidden={!view.paused}>
        {view.paused ? matchText().paused : seconds || "…"}
      </b>
    </section>
  );
}

/** A player's own device between two rounds. It shows all that the big screen does. */
export function Interlude(props: NightProps): JSX.Element {
  const text = nightText();
  const { room, view, night } = props;
  const showsTable = useShowsTable(props);
  const own = ownLine(props);
  useEffect(() => {
    if (showsTable && own) announce(`${matchText().yourPlace(own.place)} ${newsOf(props)}`);
  }, [night.step]);
  const isNew = ownStanding(room)?.playing && !night.seats.includes(room.seat.value?.seat ?? -1);
  const sharesOne = playersHere(room).length > 1 && night.needsDevices;
  return (
    <RoomPage room={room} view={view} class="narrow">
      <Reconnecting room={room} />
      <div class="stack interlude">
        {showsTable ? <TableHeading {...props} /> : <NextRound {...props} />}
        {isNew && night.number > 1 && <p class="muted">{text.nextRound}</p>}
        {sharesOne && !showsTable && <p class="muted">{text.alongside}</p>}
        {night.number > 1 && <Evening {...props} />}
        <ReactionBar room={room} view={view} />
      </div>
    </RoomPage>
  );
}

export function ScreenInterlude(props: NightProps): JSX.Element {
  const showsTable = useShowsTable(props);
  useMusic("lobby");
  if (!showsTable) return <NextRound {...props} />;
  return (
    <div class="screen-evening">
      <TableHeading {...props} />
      <Evening {...props} most={LINES_ON_A_WALL} />
    </div>
  );
}

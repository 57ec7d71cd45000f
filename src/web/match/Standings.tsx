import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../../core/match/match.ts";
import type { Placed } from "../../core/room/survey.ts";
import { matchText } from "../locales/room.ts";
import { announce } from "../ui/announce.tsx";
import { DialogButton } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useTimeout } from "../ui/timers.ts";
import { useLongList } from "../ui/use-long-list.tsx";
import { Everyone } from "./room/everyone.tsx";
import type { MatchProps } from "./room/live-room.ts";
import { ownStanding } from "./room/live-room.ts";
import { Name } from "./room/Name.tsx";
import { leadersAndNeighbours } from "./room/order.ts";
import { TeamScores } from "./TeamScores.tsx";
import "./standings.css";

/** The height of a row with its gap, as in the style sheet. */
const ROW_EM = 2.9;

/** In a large room a place changes many times a second, so it is said once it has settled. */
const SETTLE_MS = 1500;

interface ListProps extends MatchProps {
  players: readonly Placed[];
  testId?: string;
}

function StandingList({ room, match, players, testId }: ListProps): JSX.Element {
  const { Progress, formatScore } = room.game.value;
  const own = room.seat.value?.seat;
  return (
    <ol class="standing-list" aria-label={matchText().standings} data-testid={testId}>
      {players.map(({ standing, place }) => (
        <li
          key={standing.seat}
          aria-current={standing.seat === own || undefined}
          data-presence={standing.presence}
        >
          <span class="standing-place">{place}</span>
          <Name of={standing} />
          <b
            key={standing.points}
            class="display"
            role="img"
            aria-label={formatScore(standing.points, match.rules)}
          >
            {standing.points}
          </b>
          <Progress of={standing} match={match} />
          {standing.board === "solved" && <Icon name="check" />}
        </li>
      ))}
    </ol>
  );
}

/** Every player that the page knows of. */
export function AllStandings(props: MatchProps & { testId?: string }): JSX.Element {
  const { overview, seat } = props.room;
  const { shown, search, more } = useLongList(
    overview.value.placed,
    ({ standing }) => standing.name,
    ({ standing }) => standing.seat === seat.value?.seat,
  );
  return (
    <>
      {search}
      <StandingList {...props} players={shown} />
      {more}
    </>
  );
}

export function AllButton(props: MatchProps): JSX.Element {
  const text = matchText();
  return (
    <DialogButton
      class="link"
      label={text.showAll(props.room.overview.value.ranked)}
      title={text.standings}
    >
      <Everyone room={props.room}>
        <AllStandings {...props} />
      </Everyone>
    </DialogButton>
  );
}

function ownTieOf({ room, match }: MatchProps): readonly Side[] | undefined {
  const own = ownStanding(room);
  return own && match.ties.find((tie) => tie.includes(own.side));
}

/** What is still to play for in the player's own tie. */
export function describeTie({ room }: MatchProps): string {
  const text = matchText();
  const [size, open] = room.overview.value.tie ?? [0, 0];
  if (open < 2) return text.tieDecided;
  return open < size ? text.tieSolved : text.suddenDeathNote;
}

/** As many players as the box holds, and the rest on demand. */
export function Standings(props: MatchProps): JSX.Element {
  const { room, match } = props;
  const box = useRef<HTMLDivElement>(null);
  const [rows, setRows] = useState(1);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => {
      const rowHeight = Number.parseFloat(getComputedStyle(element).fontSize) * ROW_EM;
      const columns = Number(getComputedStyle(element).getPropertyValue("--columns")) || 1;
      setRows(columns * Math.max(1, Math.floor(element.clientHeight / rowHeight)));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const own = room.seat.value?.seat;
  const { placed: all, ranked } = room.overview.value;
  const ownTie = ownTieOf(props);
  const rivals = ownTie ? all.filter(({ standing }) => ownTie.includes(standing.side)) : all;
  const index = rivals.findIndex(({ standing }) => standing.seat === own);
  const shown = leadersAndNeighbours(rivals, index, rows);
  const place = rivals[index]?.place;
  usePlaceReport(match.stage === "regular" ? place : undefined);

  return (
    <>
      <TeamScores {...props} />
      <div ref={box} class="standings-box">
        <StandingList {...props} players={shown} testId="standings" />
      </div>
      {shown.length < ranked && <AllButton {...props} />}
    </>
  );
}

function usePlaceReport(place: number | undefined): void {
  const said = useRef(place);
  const say = (): void => {
    if (!place || place === said.current) return;
    said.current = place;
    announce(matchText().yourPlace(place));
  };
  useTimeout(SETTLE_MS, say, [place]);
}

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../core/doedle/match/view.ts";
import { boardText } from "../../i18n/board.ts";
import { matchText } from "../../i18n/match.ts";
import { announce } from "../../ui/announce.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { LiveRoom } from "../live-room.ts";
import { Name } from "../Name.tsx";
import { leadersAndNeighbours, type Placed, placeStandings } from "../order.ts";
import { Progress } from "./Progress.tsx";
import "./standings.css";

/** The height of a row with its gap, as in the style sheet. */
const ROW_EM = 2.9;

/** In a large room a place changes many times a second, so it is said once it has settled. */
const SETTLE_MS = 1500;

interface ListProps {
  players: readonly Placed[];
  own: number | undefined;
  testId?: string;
}

export function StandingList({ players, own, testId }: ListProps): JSX.Element {
  const { words } = boardText();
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
          <b key={standing.points} class="display" role="img" aria-label={words(standing.points)}>
            {standing.points}
          </b>
          <Progress of={standing} />
          {standing.board === "solved" && <Icon name="check" />}
        </li>
      ))}
    </ol>
  );
}

/** As many players as the box holds, and the rest on demand. */
export function Standings({ room, match }: { room: LiveRoom; match: MatchView }): JSX.Element {
  const text = matchText();
  const box = useRef<HTMLDivElement>(null);
  const [rows, setRows] = useState(1);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => {
      const rowHeight = Number.parseFloat(getComputedStyle(element).fontSize) * ROW_EM;
      setRows(Math.max(1, Math.floor(element.clientHeight / rowHeight)));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const own = room.seat.value?.seat;
  const all = placeStandings(room.standings.value, match);
  const ownTie = match.ties.find((tie) => tie.some((seat) => seat === own));
  const rivals = ownTie ? all.filter(({ standing }) => ownTie.includes(standing.seat)) : all;
  const index = rivals.findIndex(({ standing }) => standing.seat === own);
  const shown = leadersAndNeighbours(rivals, index, rows);
  const place = rivals[index]?.place;
  usePlaceReport(match.stage === "regular" ? place : undefined);

  return (
    <>
      <div ref={box} class="standings-box">
        <StandingList players={shown} own={own} testId="standings" />
      </div>
      {shown.length < all.length && (
        <DialogButton class="link" label={text.showAll(all.length)} title={text.standings}>
          <StandingList players={all} own={own} />
        </DialogButton>
      )}
    </>
  );
}

function usePlaceReport(place: number | undefined): void {
  const said = useRef(place);
  useEffect(() => {
    if (!place || place === said.current) return;
    const timer = setTimeout(() => {
      said.current = place;
      announce(matchText().yourPlace(place));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [place]);
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Side } from "../../../../core/match/match.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { isolate } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
import { type MatchProps, standingAt } from "../../../match/room/live-room.ts";
import { nameSide } from "../../../match/room/order.ts";
import { cue } from "../../../ui/cues.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { useChange } from "../../../ui/use-change.ts";

const SHOWN_MS = 3500;

/** A piece of news, which goes again after a moment. */
function useNews<Value extends object>(): [Value | null, (news: Value) => void] {
  const [news, setNews] = useState<Value | null>(null);
  useTimeout(SHOWN_MS, () => setNews(null), [news]);
  return [news, setNews];
}

function useSolver({ room, match }: MatchProps): Standing | null {
  const [solver, show] = useNews<Standing>();
  const named = useRef("");
  const name = (standing: Standing | undefined, word: number | null): void => {
    if (!standing || (word !== null && named.current === `${word} ${standing.seat}`)) return;
    named.current = `${word} ${standing.seat}`;
    show(standing);
    cue("good");
  };
  const standings = room.standings.value;
  // Without a shared word there is no order of solving, and a point is the sign of it.
  const hasOrder = match.wordNumber !== null || match.closing !== null;
  useChange(standings, (before) => {
    const hasSolved = ({ seat, order, points }: Standing): boolean =>
      hasOrder ? order > 0 && !before[seat]?.order : points > (before[seat]?.points ?? 0);
    name(standings.findLast(hasSolved), match.wordNumber);
  });
  // The solve that ends a round comes with its end, when the order of solving is gone already.
  const [closedWord = null, closer] = match.closing ?? [];
  useChange(closedWord, () => name(standingAt(room, closer), closedWord));
  return solver;
}

function useNewLeader({ room, match }: MatchProps): Side | undefined {
  const [news, show] = useNews<{ side: Side }>();
  const { teams, placed } = room.overview.value;
  const [first, second] = match.rules.teams
    ? teams
    : placed.slice(0, 2).map(({ standing }) => [standing.seat, standing.points] as const);
  const ahead = first && second && first[1] > second[1] ? first[0] : null;
  const leader = useRef(ahead);
  useChange(ahead, () => {
    if (ahead === null || ahead === leader.current) return;
    leader.current = ahead;
    show({ side: ahead });
    cue("lead");
  });
  return news?.side;
}

/** Who has just solved, and each change of lead. */
export function ScreenHeadline(props: MatchProps): JSX.Element {
  const text = matchText();
  const { room, match } = props;
  const [solver, leader] = [useSolver(props), useNewLeader(props)];
  const isLeader = !match.rules.teams && solver?.seat === leader;
  const news = [
    solver && !isLeader && text.hasIt(isolate(solver.name)),
    leader !== undefined &&
      text.takesLead(isolate(nameSide(room.standings.value, match.rules, leader).name)),
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <p class="headline display" role="status">
      {news && <span key={news}>{news}</span>}
    </p>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isolate } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
import { type MatchProps, standingAt } from "../../../match/room/live-room.ts";
import { nameSide } from "../../../match/room/order.ts";
import { cue } from "../../../ui/cues.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { useChange } from "../../../ui/use-change.ts";

const SHOWN_MS = 3500;

/** Who has just solved, and each change of lead. */
export function ScreenHeadline({ room, match }: MatchProps): JSX.Element {
  const text = matchText();
  const standings = room.standings.value;
  const [news, setNews] = useState<{ text: string; leader?: number | null } | null>(null);
  useTimeout(SHOWN_MS, () => setNews(null), [news]);

  const { teams, placed } = room.overview.value;
  const [first, second] = match.rules.teams
    ? teams
    : placed.slice(0, 2).map(({ standing }) => [standing.seat, standing.points] as const);
  const ahead = first && second && first[1] > second[1] ? first[0] : null;
  const named = useRef("");
  const leader = useRef(ahead);
  // The solve that ends a round comes with its end, when the order of solving is gone already.
  const [closedWord, closer] = match.closing ?? [];
  useChange(closedWord, () => {
    const solver = standingAt(room, closer);
    if (!solver || named.current === `${closedWord} ${closer}`) return;
    const hasIt = text.hasIt(isolate(solver.name));
    // If that solve has put them in the lead, they are named already.
    setNews((shown) => (shown?.leader === closer && !match.rules.teams ? shown : { text: hasIt }));
    cue("good");
  });
  useChange(standings, (before) => {
    // Without a shared word there is no order of solving, and a point is the sign of it.
    const solver = standings.findLast(({ seat, order, points }) =>
      match.wordNumber === null
        ? points > (before[seat]?.points ?? 0)
        : order > 0 && !before[seat]?.order,
    );
    const overtakes = ahead !== null && ahead !== leader.current;
    leader.current = ahead ?? leader.current;
    if (solver) named.current = `${match.wordNumber} ${solver.seat}`;
    const lead = overtakes && text.takesLead(isolate(nameSide(standings, match.rules, ahead).name));
    const isLeader = solver?.side === ahead && !match.rules.teams;
    const hasIt = solver && !(lead && isLeader) && text.hasIt(isolate(solver.name));
    if (hasIt || lead)
      setNews({
        text: [hasIt, lead].filter(Boolean).join(" "),
        leader: lead && !hasIt ? ahead : null,
      });
    if (overtakes || solver) cue(overtakes ? "lead" : "good");
  });
  return (
    <p class="headline display" role="status">
      {news && <span key={news.text}>{news.text}</span>}
    </p>
  );
}

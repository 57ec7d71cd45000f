import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isolate } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { nameSide } from "../../../match/room/order.ts";
import { cue } from "../../../ui/cues.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { useChange } from "../../../ui/use-change.ts";

const SHOWN_MS = 3500;

/** Who has just solved, and each change of lead. */
export function ScreenHeadline({ room, match }: MatchProps): JSX.Element {
  const text = matchText();
  const standings = room.standings.value;
  const [news, setNews] = useState<{ text: string } | null>(null);
  useTimeout(SHOWN_MS, () => setNews(null), [news]);

  const { teams, placed } = room.overview.value;
  const [first, second] = match.rules.teams
    ? teams
    : placed.slice(0, 2).map(({ standing }) => [standing.seat, standing.points] as const);
  const ahead = first && second && first[1] > second[1] ? first[0] : null;
  const leader = useRef(ahead);
  useChange(standings, (before) => {
    // Without a shared word there is no order of solving, and a point is the sign of it.
    const solver = standings.findLast(({ seat, order, points }) =>
      match.wordNumber === null
        ? points > (before[seat]?.points ?? 0)
        : order > 0 && !before[seat]?.order,
    );
    const overtakes = ahead !== null && ahead !== leader.current;
    leader.current = ahead ?? leader.current;
    if (overtakes)
      setNews({ text: text.takesLead(isolate(nameSide(standings, match.rules, ahead).name)) });
    else if (solver) setNews({ text: text.hasIt(isolate(solver.name)) });
    if (overtakes || solver) cue(overtakes ? "lead" : "good");
  });
  return (
    <p class="headline display" role="status">
      {news && <span key={news.text}>{news.text}</span>}
    </p>
  );
}

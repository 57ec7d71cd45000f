import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isEarned } from "../../core/doedle/match/ranking.ts";
import type { MatchProps } from "../room/play/clocks.tsx";
import { Podium } from "../room/results/Podium.tsx";
import { Ranking } from "../room/results/Ranking.tsx";
import { Confetti } from "../ui/Confetti.tsx";

const PAGE_ROWS = 5;
const PAGE_MS = 6000;

/** The podium, beside a ranking that turns its pages by itself. */
export function ScreenResults({ room, match }: MatchProps): JSX.Element {
  const { ranking } = match;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const from = (turns % Math.ceil(ranking.length / PAGE_ROWS)) * PAGE_ROWS;
  return (
    <div class="screen-results">
      <Podium ranking={ranking} standings={room.standings.value} />
      <Ranking room={room} match={match} from={from} to={from + PAGE_ROWS} />
      {ranking.some(isEarned) && <Confetti />}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isEarned } from "../../../core/engine/ranking.ts";
import { liveOutcome } from "../../kit/match/outcome.ts";
import { Podium } from "../../kit/match/Podium.tsx";
import { Ranking } from "../../kit/match/Ranking.tsx";
import type { MatchProps } from "../../kit/room/live-room.ts";
import { Confetti } from "../../ui/Confetti.tsx";

const PAGE_ROWS = 5;
const PAGE_MS = 9000;
/** When the last step of the podium rises, as in the style sheet and the music. */
const FIRST_PLACE_MS = 4000;

/** The podium, beside a ranking that turns its pages by itself. */
export function ScreenResults(props: MatchProps): JSX.Element {
  const outcome = liveOutcome(props);
  const { ranking } = outcome;
  const [built, setBuilt] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setBuilt(true), FIRST_PLACE_MS);
    return () => clearTimeout(timer);
  }, []);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const from = (turns % Math.ceil(ranking.length / PAGE_ROWS)) * PAGE_ROWS;
  return (
    <div class="screen-results">
      <Podium {...outcome} />
      <Ranking {...outcome} brief from={from} to={from + PAGE_ROWS} />
      {built && ranking.some(isEarned) && <Confetti />}
    </div>
  );
}

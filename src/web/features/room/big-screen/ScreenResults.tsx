import type { JSX } from "preact";
import { isEarned } from "../../../../core/match/ranking.ts";
import type { MatchProps } from "../../../match/room/live-room.ts";
import { Confetti } from "../../../ui/Confetti.tsx";
import { useAfter } from "../../../ui/timers.ts";
import { liveOutcome } from "../results/outcome.ts";
import { Podium } from "../results/Podium.tsx";
import { Ranking } from "../results/Ranking.tsx";
import { useTurningPage } from "./use-turning-page.ts";

const PAGE_ROWS = 5;
const PAGE_MS = 9000;
/** When the last step of the podium rises, as in the style sheet and the music. */
const FIRST_PLACE_MS = 4000;

/** The podium, beside a ranking that turns its pages by itself. */
export function ScreenResults(props: MatchProps): JSX.Element {
  const outcome = liveOutcome(props);
  const { ranking } = outcome;
  const built = useAfter(FIRST_PLACE_MS);
  const from = useTurningPage(ranking.length, PAGE_ROWS, PAGE_MS);
  return (
    <div class="screen-results">
      <Podium {...outcome} />
      <Ranking {...outcome} brief from={from} to={from + PAGE_ROWS} />
      {built && ranking.some(isEarned) && <Confetti />}
    </div>
  );
}

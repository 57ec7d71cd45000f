import type { JSX } from "preact";
import { statsText } from "../i18n/stats.ts";
import { describeCountdown } from "../results/describe.ts";
import { outcomeOf } from "../results/outcome.ts";
import type { SoloGame } from "../storage/game-records.ts";
import { allGames } from "../storage/games.ts";
import { Icon } from "../ui/Icon.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { bestsOf, canSetBest, finishedOf } from "./figures.ts";
import "./personal-best.css";

/** How a finished run compares with the player's others of the same countdown. */
export function PersonalBest({ game }: { game: SoloGame }): JSX.Element | null {
  const text = statsText();
  const { countdownMs } = game.rules;
  const record = useLoaded(game.id, async () => {
    const all = canSetBest(game) ? await allGames() : [];
    const others = finishedOf(all, "doedle").filter(({ id }) => id !== game.id);
    return bestsOf(others).find((best) => best.countdownMs === countdownMs)?.points ?? 0;
  });
  if (!canSetBest(game)) return null;

  let verdict: JSX.Element | string = "";
  if (record.state === "ready" && outcomeOf(game).points > record.value) {
    verdict = (
      <b class="display">
        <Icon name="crown" />
        {text.newBest}
      </b>
    );
  } else if (record.state === "ready" && record.value > 0) {
    verdict = countdownMs
      ? text.yourBest(describeCountdown(countdownMs), record.value)
      : text.yourUntimedBest(record.value);
  }
  return (
    <p class="personal-best muted" role="status">
      {verdict}
    </p>
  );
}

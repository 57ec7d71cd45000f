import type { JSX } from "preact";
import { describeCountdown } from "../../../kit/records/describe.ts";
import { bestsOf, canSetBest, classOf, finishedOf } from "../../../kit/records/figures.ts";
import type { SoloGame } from "../../../kit/records/game-records.ts";
import { allGames } from "../../../kit/records/games.ts";
import { outcomeOf } from "../../../kit/records/outcome.ts";
import { statsText } from "../../../locales/results.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import "./personal-best.css";

/** How a finished run compares with the player's others of its class. */
export function PersonalBest({ game }: { game: SoloGame }): JSX.Element | null {
  const text = statsText();
  const { countdownMs } = game.rules;
  const record = useLoaded(game.id, async () => {
    const all = canSetBest(game) ? await allGames() : [];
    const others = finishedOf(all, "doedle").filter(({ id }) => id !== game.id);
    return bestsOf(others.filter((other) => classOf(other) === classOf(game)))[0]?.points ?? 0;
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

import type { JSX } from "preact";
import type { Run } from "../../../core/game/played.ts";
import { allPlayed } from "../../data/history.ts";
import { pointsOf } from "../../games/describe.ts";
import { statsText } from "../../locales/results.ts";
import { describeCountdown } from "../../run/countdown-name.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { bestsOf, canSetBest, classOfGame, finishedOf, kindOf } from "./figures.ts";
import "./personal-best.css";

/** How a finished run compares with the player's others of its class. */
export function PersonalBest({ run: game }: { run: Run }): JSX.Element | null {
  const text = statsText();
  const { countdownMs } = game.rules;
  const record = useLoaded(game.id, async () => {
    const all = canSetBest(game) ? await allPlayed() : [];
    const others = finishedOf(all, kindOf(game)).filter(({ id }) => id !== game.id);
    return (
      bestsOf(others.filter((other) => classOfGame(other) === classOfGame(game)))[0]?.points ?? 0
    );
  });
  if (!canSetBest(game)) return null;

  let verdict: JSX.Element | string = "";
  if (record.state === "ready" && pointsOf(game) > record.value) {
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

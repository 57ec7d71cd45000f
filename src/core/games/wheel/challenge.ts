import * as z from "zod/mini";
import type { ChallengeForm } from "../../game/forms.ts";
import { count } from "../../game/schemas.ts";
import { normalise } from "../../languages/letters.ts";
import { fitsPhraseBoard } from "../../words/pack.ts";
import type { WheelBoard } from "./play.ts";
import type { WheelPhrase, WheelRunRules } from "./schemas.ts";
import type { WheelView } from "./view.ts";
import { lettersOf } from "./wheel.ts";

const ghost = z.object({
  /** Whether the sender tried to solve the phrase, so that the friend may too. */
  solving: z.boolean(),
  won: z.boolean(),
  /** The sender's points and lives at the start, and after each spin and its letter. */
  turns: z.array(z.tuple([count, count])).check(z.minLength(1)),
});
export type WheelGhost = z.infer<typeof ghost>;

/** The ghost keeps step: it takes its turn when the player has had theirs. */
export function ghostBeside(
  { turns }: WheelGhost,
  { status, spins, stake }: WheelView,
): [points: number, lives: number] {
  const played = status === "open" ? spins - Number(stake !== null) : Infinity;
  return turns[Math.min(played, turns.length - 1)] ?? [0, 0];
}

export const wheelChallenge: ChallengeForm<WheelRunRules, WheelPhrase, WheelBoard, WheelGhost> = {
  ghost,
  trace({ rules, boards }) {
    const { actions, status } = boards[0] as WheelBoard;
    const turns: WheelGhost["turns"] = [[0, rules.lives]];
    for (const { type, earned, lives } of actions)
      turns[turns.length - Number(type !== "spun")] = [earned, lives];
    const solving = actions.some(({ type }) => type === "attempted");
    return { solving, won: status === "solved", turns };
  },
  score: ({ won, turns }) => [Number(won), ...(turns.at(-1) ?? [0, 0])],
  better: [1, 1, 1],
  rules: (rules, { solving }) => ({ ...rules, words: 1, solving }),
  isPlayable(phrase, language) {
    const text = normalise(phrase.text, language);
    return fitsPhraseBoard(text) && lettersOf(text, language).length > 0;
  },
};

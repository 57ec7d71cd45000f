import type { HomeworkForm, PlayedWord, WordResult } from "../../engine/game.ts";
import { shuffled } from "../../engine/random.ts";
import { defaultsOf, HOMEWORK_WORDS } from "../../engine/rules.ts";
import type { Phrase } from "../../words/files.ts";
import {
  FIXED_WHEEL_RULES,
  WHEEL_RULES,
  type WheelRules,
  type WheelSettings,
} from "./match/rules.ts";
import type { Spinner } from "./match/state.ts";

const { language, categories, showHints } = WHEEL_RULES;

export function describePhrase({ text, meaning, category }: Phrase): PlayedWord {
  return { text, hint: meaning, category };
}

export const wheelHomework: HomeworkForm<WheelRules> = {
  rules: { language, words: HOMEWORK_WORDS, categories, showHints },
  resolve: (settings) => ({
    ...defaultsOf(WHEEL_RULES),
    ...(settings as Partial<WheelSettings>),
    ...FIXED_WHEEL_RULES,
    format: "all",
    phraseMs: null,
  }),
  draw(settings, { phrases }, random) {
    const { categories, words } = settings as WheelSettings;
    const chosen = phrases.filter(({ category }) => categories.includes(category));
    return shuffled(chosen.length > 0 ? chosen : phrases, random).slice(0, words);
  },
  describe: describePhrase,
};

/** The letters called make one row. */
export function wheelResults({ goes, moves }: Spinner): WordResult[] {
  return goes
    .filter(
      ({ status, deeds, expired }) =>
        status !== "open" &&
        (deeds.some(({ type }) => type !== "timed-out") || (expired && moves.length > 0)),
    )
    .map(({ number, status, deeds }) => {
      const calls = deeds.filter((deed) => deed.type === "called");
      const wrong = calls.filter(({ count }) => count === 0).map(({ letter }) => letter);
      const marks = calls.map(({ count }) =>
        count > 0 ? ("correct" as const) : ("absent" as const),
      );
      return {
        number,
        found: status === "solved",
        effort:
          wrong.length + deeds.filter((deed) => deed.type === "attempted" && !deed.right).length,
        wrong,
        rows:
          calls.length > 0 ? [{ guess: calls.map(({ letter }) => letter).join(""), marks }] : [],
      };
    });
}

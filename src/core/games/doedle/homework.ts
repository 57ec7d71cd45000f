import type { HomeworkForm, PlayedWord, WordResult } from "../../engine/game.ts";
import { shuffled } from "../../engine/random.ts";
import { defaultsOf, HOMEWORK_WORDS, toggle } from "../../engine/rules.ts";
import { isSolved } from "./marks.ts";
import { DOEDLE_RULES, type DoedleRules, type DoedleSettings, FIXED_RULES } from "./match/rules.ts";
import type { Guesser } from "./match/state.ts";
import { SOLO_ROWS } from "./solo.ts";
import type { Secret } from "./source.ts";

const { countdownMs, language, length, easy, showHints, hardMode, anyGuess } = DOEDLE_RULES;

export function describeSecret({ word, spelling = word, meaning }: Secret): PlayedWord {
  return { text: spelling, hint: meaning };
}

export const doedleHomework: HomeworkForm<DoedleRules> = {
  rules: {
    language,
    length,
    words: HOMEWORK_WORDS,
    countdownMs: { ...countdownMs, initial: null, implies: undefined },
    easy,
    showHints,
    showMissed: toggle(true),
    skip: toggle(true),
    hardMode,
    anyGuess,
  },
  resolve: (settings, fromPack) => ({
    ...defaultsOf(DOEDLE_RULES),
    ...(settings as Partial<DoedleSettings>),
    ...FIXED_RULES,
    rows: SOLO_ROWS,
    wordMs: null,
    anyGuess: fromPack && settings.anyGuess === true,
  }),
  draw(settings, lists, random) {
    const { length, easy, words } = settings as DoedleSettings;
    const answers = easy
      ? lists.easy.filter((word) => word.length === length)
      : lists.lexicons.get(length)?.answers;
    return shuffled(answers ?? [], random)
      .slice(0, words ?? 0)
      .map((word) => ({ text: lists.lexicons.get(length)?.spellings?.get(word) ?? word }));
  },
  describe: describeSecret,
};

/** A device on which nobody ever moved has reached no word. */
export function doedleResults({ boards, moves }: Guesser): WordResult[] {
  return boards
    .filter(
      ({ status, rows, skipped, expired }) =>
        status !== "open" && (rows.length > 0 || skipped || (expired && moves.length > 0)),
    )
    .map(({ number, status, rows }) => ({
      number,
      found: status === "solved",
      effort: rows.length,
      wrong: rows.filter(({ marks }) => !isSolved(marks)).map(({ guess }) => guess),
      rows: rows.map(({ guess, marks }) => ({ guess, marks })),
    }));
}

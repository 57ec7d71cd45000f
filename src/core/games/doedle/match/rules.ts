import type { Rule, RuleBook, SettingsOf } from "../../../game/rules.ts";
import {
  LANGUAGE_RULE,
  limit,
  oneOf,
  SHARED_RULES,
  timeLimit,
  toggle,
  withoutPack,
  withPack,
} from "../../../game/rules.ts";
import { DEFAULT_WORD_LENGTH, WORD_LENGTHS } from "../../../languages/letters.ts";
import type { MatchRules } from "../../../match/match.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** Where neither a countdown, a number of words nor a pack would end the match. */
export const FALLBACK_WORDS = 5;
export const MAX_MATCH_WORDS = 100;
/** Where only the countdown or a pack ends it. Nobody plays a word every 3.6 seconds for an hour. */
export const MAX_SPRINT_WORDS = 1000;

const inClassic: Pick<Rule, "applies"> = { applies: ({ format }) => format === "classic" };

/** In the order of the lobby's controls. */
export const DOEDLE_RULES = {
  format: oneOf(["classic", "sprint"], "classic"),
  countdownMs: {
    ...limit(
      [5 * SECOND, 60 * MINUTE],
      Array.from({ length: 30 }, (_, index) => (index + 1) * MINUTE),
      5 * MINUTE,
    ),
    inClass: null,
    implies: (ms, { words }) => (ms === null && words === null ? { words: FALLBACK_WORDS } : {}),
  } satisfies Rule<number | null>,
  words: limit([1, MAX_MATCH_WORDS], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 50], null),
  wordMs: {
    ...timeLimit([30, 45, 60, 90, 120, 180, 300], 120),
    ...inClassic,
    inClass: null,
  },
  /** The most solvers that a round waits for. */
  quota: {
    ...oneOf<number | "all">([1, 2, 3, "all"], 3),
    ...inClassic,
    presets: { party: "all", class: "all" },
  },
  /** "rows": one for each row left, and one more. */
  scoring: { ...oneOf(["one", "rows"], "one"), presets: { party: "rows" } },
  suddenDeath: SHARED_RULES.suddenDeath,
  language: LANGUAGE_RULE,
  length: { ...oneOf<number>(WORD_LENGTHS, DEFAULT_WORD_LENGTH), ...withoutPack },
  easy: { ...toggle(), ...withoutPack, presets: { party: true } },
  hardMode: { ...toggle(), presets: {} },
  skip: { ...toggle(), presets: { party: true } },
  showMissed: {
    ...toggle(),
    presets: { party: true, class: true },
    implies: (on) => (on ? {} : { reveal: false }),
  } satisfies Rule<boolean>,
  /** Each player's marks, without letters, on the big screen. */
  colours: { ...toggle(), presets: { party: true } },
  /** Everyone's guesses after each word, with their letters. */
  reveal: {
    ...toggle(),
    ...inClassic,
    presets: {},
    implies: (on) => (on ? { showMissed: true } : {}),
  } satisfies Rule<boolean>,
  lastCall: { ...toggle(), ...inClassic, presets: {} },
  /** The last word counts double. */
  final: {
    ...toggle(),
    applies: ({ words }) => words !== null,
    presets: {},
  } satisfies Rule<boolean>,
  waitForHost: { ...SHARED_RULES.waitForHost, ...inClassic },
  showHints: { ...toggle(true), ...withPack, presets: {} },
  anyGuess: { ...toggle(true), ...withPack },
} satisfies RuleBook;

/** How long the reveal stays before the next count-in. */
export const REVEAL = { restMs: 9000 };

/** What no host can change. It is stored with each match all the same. */
export const FIXED_RULES = {
  rows: 10,
  countInMs: 3000,
  suddenDeathMs: 90_000,
  suddenDeathWords: 3,
};

export function countsDouble({ final, words }: DoedleRules, wordNumber: number | null): boolean {
  return final && wordNumber !== null && wordNumber + 1 === words;
}

export type DoedleSettings = SettingsOf<typeof DOEDLE_RULES>;
export type DoedleRules = DoedleSettings &
  Readonly<typeof FIXED_RULES> &
  Pick<MatchRules, "meanByWord" | "teams">;

import * as z from "zod/mini";
import type { Rule, SettingsOf } from "../../../game/rules.ts";
import {
  LANGUAGE_RULE,
  oneOf,
  range,
  SHARED_RULES,
  timeLimit,
  toggle,
  withoutPack,
  withPack,
} from "../../../game/rules.ts";
import type { MatchRules } from "../../../match/match.ts";

/** More sides than this would wait too long for their turns. */
export const MAX_TURN_SIDES = 8;

const inFormat = (...wanted: string[]): Pick<Rule, "applies"> => ({
  applies: ({ format }) => wanted.includes(format as string),
});

/** Empty for all of them. */
const categories: Rule<readonly string[]> = {
  initial: [],
  schema: z.array(z.string().check(z.maxLength(100))).check(z.maxLength(60)),
  control: "own",
  offers: [],
  ...withoutPack,
};

export const WHEEL_RULES = {
  format: { ...oneOf(["turns", "all", "toss-up", "guests"], "turns"), inClass: "all" as const },
  words: { ...range(1, 20, 5), ...inFormat("turns", "all", "toss-up") },
  turnMs: { ...timeLimit([10, 15, 20, 30, 45, 60], 20), ...inFormat("turns") },
  solveMs: { ...timeLimit([30, 45, 60, 90, 120], 45), ...inFormat("turns") },
  phraseMs: {
    ...timeLimit([60, 90, 120, 180, 300], 120),
    ...inFormat("all", "guests"),
    inClass: null,
  },
  suddenDeath: SHARED_RULES.suddenDeath,
  language: LANGUAGE_RULE,
  categories,
  /** Once half the letters show, anyone may stop play and try to solve. */
  buzz: { ...toggle(), ...inFormat("turns"), presets: {} },
  /** The turn passes after each letter, found or not. */
  oneLetter: { ...toggle(), ...inFormat("turns"), presets: {} },
  /** Solving pays for each tile that is still hidden. Guests' phrases always do. */
  earlyPays: { ...toggle(), ...inFormat("all"), presets: {} },
  lastCall: { ...toggle(), ...inFormat("all", "toss-up", "guests"), presets: {} },
  waitForHost: SHARED_RULES.waitForHost,
  showHints: { ...toggle(true), ...withPack, presets: {} },
};

/** Of more guests' phrases than this, so many are drawn. */
export const MAX_GUEST_PHRASES = 12;
export const MAX_GUEST_CLUE_LENGTH = 80;
/** More than a spin pays on average, so that nobody gains by spinning on for a phrase that they know. */
export const HIDDEN_TILE_POINTS = 1000;
/** Letters go on appearing while one types, so built-in toss-ups are no longer than this. */
export const MAX_TOSS_UP_LENGTH = 18;
/** In a toss-up: for each letter that is still hidden, for solving it first, and how much less each later solver gets. */
export const TOSS_UP_POINTS = { letter: 100, first: 100, step: 10 };

/** The times of the house rules. Events hold what comes of them. */
export const WHEEL_TIMES = {
  buzzMs: 28_000,
  /** After a toss-up's last letter. */
  tossUpEndMs: 15_000,
  writeMs: 90_000,
  /** Once half the guests have sent theirs, but with no more than `writeCutMs` taken off. */
  writeEndMs: 25_000,
  writeCutMs: 30_000,
  /** After a guest's phrase, while its author is named. */
  authorMs: 3000,
};

/** What no host can change. It is stored with each match all the same. */
export const FIXED_WHEEL_RULES = {
  lives: 5,
  helpLives: 2,
  bonus: 1000,
  spinMs: 2200,
  revealMs: 1500,
  countdownMs: null,
  /** The phrase before is shown meanwhile. */
  countInMs: 4000,
  suddenDeathMs: 90_000,
  suddenDeathWords: 3,
  showMissed: true,
};

export type WheelSettings = SettingsOf<typeof WHEEL_RULES>;
export type WheelRules = WheelSettings &
  Readonly<typeof FIXED_WHEEL_RULES> &
  Pick<MatchRules, "teams" | "pooled">;

import type { SettingsOf } from "../../../game/rules.ts";
import { LANGUAGE_RULE, limit, oneOf, SHARED_RULES, timeLimit } from "../../../game/rules.ts";
import type { MatchRules } from "../../../match/match.ts";
import { SPELL_RULES } from "../rules.ts";
import { PROMPTS } from "../schemas.ts";

const SECOND = 1000;
export const MAX_SPELL_WORDS = 100;

export const SPELL_MATCH_RULES = {
  ...SPELL_RULES,
  prompt: { ...oneOf(PROMPTS, "auto"), control: "menu" as const },
  words: limit([1, MAX_SPELL_WORDS], [5, 10, 15, 20, 25, 30, 50], null),
  wordMs: {
    ...timeLimit([15, 20, 30, 45, 60, 90, 120], 45),
    inClass: null,
  },
  ...SHARED_RULES,
  // The words are always a pack's. The room keeps its language here for the other games.
  language: { ...LANGUAGE_RULE, applies: () => false },
};

/** What no host can change. It is stored with each match all the same. */
export const FIXED_SPELL_RULES = {
  countdownMs: null,
  /** The last answer is on show meanwhile. */
  countInMs: 6 * SECOND,
  suddenDeathMs: 45 * SECOND,
  suddenDeathWords: 3,
  showMissed: true,
};

/** A host who says when to go on has already left the last answer on show. */
export const COUNT_IN_AFTER_HOST_MS = 2 * SECOND;

export type SpellSettings = SettingsOf<typeof SPELL_MATCH_RULES>;
export type SpellRules = SpellSettings & MatchRules;

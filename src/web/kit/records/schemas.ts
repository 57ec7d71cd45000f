// Parts of a game as they arrive from outside, in a link or in a file. No game page loads this.

import * as z from "zod/mini";
import { isLanguage } from "../../../core/languages/language.ts";
import { DOEDLE_LETTERS, MAX_HINT_LENGTH } from "../../../core/words/pack.ts";

export const language = z.string().check(z.refine(isLanguage));
export const count = z.int().check(z.minimum(0));
export const positive = z.int().check(z.minimum(1));
/** As long as any name, hint or phrase that the app takes. */
export const shortText = z.string().check(z.maxLength(MAX_HINT_LENGTH));
export const wordLength = z
  .int()
  .check(z.minimum(DOEDLE_LETTERS.least), z.maximum(DOEDLE_LETTERS.most));
/** Links store a mark by its place in this list. */
export const MARKS = ["correct", "present", "absent"] as const;

export const soloRules = z.object({
  language,
  length: wordLength,
  rows: z.optional(positive),
  boards: z.optional(z.literal([2, 4])),
  easy: z.optional(z.boolean()),
  skip: z.optional(z.boolean()),
  countdownMs: z.nullable(positive),
  words: z.nullable(positive),
  hardMode: z.boolean(),
  anyGuess: z.boolean(),
  showHints: z.boolean(),
});

export const lives = z.optional(positive);

export const phrase = z.object({
  text: shortText,
  category: shortText,
  hint: z.optional(shortText),
  meaning: z.optional(shortText),
});

export const rival = z.object({
  name: shortText,
  score: z.readonly(z.tuple([count, count, count])),
  boards: z.optional(z.literal([2, 4])),
});

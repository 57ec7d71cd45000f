// Parts of a game as they arrive from outside, in a link or in a file. No game page loads this.
import * as z from "zod/mini";
import { LANGUAGES, WORD_LENGTHS } from "../../core/letters.ts";

export const language = z.enum(LANGUAGES);
export const count = z.int().check(z.minimum(0));
export const positive = z.int().check(z.minimum(1));
/** Far longer than any name, hint or phrase that the app takes. */
export const shortText = z.string().check(z.maxLength(1000));
/** Links store a mark by its place in this list. */
export const MARKS = ["correct", "present", "absent"] as const;

export const soloRules = z.object({
  language,
  length: z.literal<number[]>([...WORD_LENGTHS]),
  countdownMs: z.nullable(positive),
  words: z.nullable(positive),
  hardMode: z.boolean(),
  anyGuess: z.boolean(),
  showHints: z.boolean(),
});

export const phrase = z.object({
  text: shortText,
  category: shortText,
  hint: z.optional(shortText),
});

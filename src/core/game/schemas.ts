// The parts from which the schemas of stored and sent data are built. What has once been stored
// must pass for good, so none of them may become stricter without a migration.

import * as z from "zod/mini";
import { isCalendarDate } from "../base/dates.ts";
import { isLanguage } from "../languages/language.ts";
import { COMMAS } from "../words/pack.ts";

export const count = z.int().check(z.minimum(0));
export const positive = z.int().check(z.minimum(1));
export const moment = z.number().check(z.minimum(0), z.maximum(Date.UTC(9999, 0)));
export const calendarDate = z.string().check(z.refine(isCalendarDate));
export const anyLanguage = z.string().check(z.refine(isLanguage));
export const flag = z.optional(z.boolean());

export function textUpTo(length: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(length));
}

/** Longer than any name, hint or phrase that the app has ever taken. */
export const shortText = textUpTo(4000);
export const optionalText = z.optional(shortText);

export function listOf<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<readonly Item[]> {
  return z.array(item);
}

export const entryDetails = z.object({
  id: optionalText,
  unmasked: flag,
  commas: z.optional(z.enum(COMMAS)),
  answers: z.optional(listOf(z.object({ article: optionalText, word: shortText }))),
  note: optionalText,
});

export const entrySchema = z.extend(entryDetails, {
  text: shortText,
  category: optionalText,
  alsoIn: z.optional(listOf(shortText)),
  hint: optionalText,
});

export const runRulesSchema = z.object({
  language: anyLanguage,
  countdownMs: z.nullable(positive),
  words: z.nullable(positive),
  waitsForNext: flag,
  showMissed: flag,
  showHints: flag,
});

/** How many words were found, and two more figures of the game's own that break a tie. */
export const scoreSchema = z.readonly(z.tuple([count, count, count]));
export type Score = z.infer<typeof scoreSchema>;

/** Whom a challenge was played against. */
export const rivalSchema = z.object({
  name: shortText,
  score: scoreSchema,
  /** How many boards at once the score takes as one. Without it, their guesses are added up. */
  boards: z.optional(positive),
});
export type Rival = z.infer<typeof rivalSchema>;

/** A secret that a browser makes and keeps: 32 hex digits. */
export const tokenSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/));

import * as z from "zod/mini";
import {
  count,
  entryDetails,
  flag,
  listOf,
  optionalText,
  runRulesSchema,
  shortText,
  textUpTo,
} from "../../game/schemas.ts";
import { MAX_SPELLING_LENGTH } from "../../words/pack.ts";

/**
 * How a word is asked for. "auto" is its hint, and speaks it if it has none or stands in its hint.
 * With "host", the host of a room says it, so no player's device is sent it.
 */
export const PROMPTS = ["auto", "hint", "spoken", "shown", "host"] as const;
export type PromptKind = (typeof PROMPTS)[number];

export const VERDICTS = ["right", "case", "accent", "article", "spelling"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const MAX_ANSWER_LENGTH = 2 * MAX_SPELLING_LENGTH;

const answers = listOf(z.object({ article: optionalText, word: shortText }));

const word = z.object({
  /** The entry and its hint as the pack has them. */
  text: shortText,
  meaning: optionalText,
  details: z.optional(entryDetails),
  /** The main one first. */
  answers,
  note: optionalText,
  /** The hint without the word. */
  hint: optionalText,
  /** The answers of other entries that have the same hint. */
  twins: z.optional(answers),
  /** The accented letters of its whole pack. */
  keys: optionalText,
  repeats: z.optional(count),
});
export type SpellWord = z.infer<typeof word>;

const rules = z.extend(runRulesSchema, {
  prompt: z.enum(PROMPTS),
  accents: z.boolean(),
  articles: z.boolean(),
  letterCase: z.boolean(),
  study: flag,
});
export type SpellRunRules = z.infer<typeof rules>;

/** What counts in an answer. */
export type Marking = Pick<SpellRunRules, "language" | "accents" | "articles" | "letterCase">;

const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), text: textUpTo(MAX_ANSWER_LENGTH) }),
  z.object({ type: z.literal("skip") }),
]);
export type SpellMove = z.infer<typeof move>;

/** A word that is skipped has no text. */
const reply = z.object({ typed: shortText, verdict: z.enum(VERDICTS) });
export type Reply = z.infer<typeof reply>;

const fact = z.extend(reply, { type: z.literal("answered") });
export type AnswerFact = z.infer<typeof fact>;

const keptWord = z.object({ word, reply });
export type KeptWord = z.infer<typeof keptWord>;

const keptMatch = z.object({ rules: runRulesSchema, boards: z.array(keptWord) });
export const spellSchemas = { rules, word, move, fact, keptMatch };

import * as z from "zod/mini";
import { MARKS } from "../../game/marks.ts";
import {
  count,
  entryDetails,
  flag,
  listOf,
  optionalText,
  positive,
  runRulesSchema,
  shortText,
  textUpTo,
} from "../../game/schemas.ts";
import { DOEDLE_LETTERS } from "../../words/pack.ts";

const wordLength = z.int().check(z.minimum(DOEDLE_LETTERS.least), z.maximum(DOEDLE_LETTERS.most));
const letters = z
  .string()
  .check(z.minLength(DOEDLE_LETTERS.least), z.maxLength(DOEDLE_LETTERS.most));
const row = z
  .object({ guess: letters, marks: listOf(z.enum(MARKS)) })
  .check(z.refine(({ guess, marks }) => guess.length === marks.length));
const ofPack = {
  /** "_" for each letter, among all that is given: "la _____ __ _____". */
  shape: optionalText,
  /** The entry and its hint as the pack has them, for those who may see the word. */
  spelling: optionalText,
  meaning: optionalText,
  details: z.optional(entryDetails),
};

/** A word to be found, in normalised capitals, with a hint that does not give it away. */
const word = z.object({ word: letters, hint: optionalText, ...ofPack });
export type Secret = z.infer<typeof word>;

const rules = z.extend(runRulesSchema, {
  length: wordLength,
  rows: positive,
  boards: z.optional(z.literal([2, 4])),
  easy: flag,
  skip: flag,
  hardMode: z.boolean(),
  /** Any letters count as a guess, for packs whose words no dictionary has. */
  anyGuess: z.boolean(),
  showHints: z.boolean(),
});
export type DoedleRunRules = z.infer<typeof rules>;

const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("guess"), guess: textUpTo(64) }),
  z.object({ type: z.literal("skip") }),
]);
export type DoedleMove = z.infer<typeof move>;

const fact = z.discriminatedUnion("type", [
  // With several boards there is one for each open board, with its number.
  z.safeExtend(row, { type: z.literal("guessed"), number: z.optional(count) }),
  z.object({ type: z.literal("skipped") }),
]);
export type GuessFact = z.infer<typeof fact>;

const board = z.object({
  number: count,
  length: wordLength,
  ...ofPack,
  rows: z.array(z.safeExtend(row, { ms: z.optional(count) })),
  status: z.enum(["open", "solved", "missed", "unfinished"]),
  hint: z.nullable(shortText),
  word: z.nullable(letters),
});

const keptMatch = z.object({ rules, boards: z.array(board) });
export const doedleSchemas = { rules, word, move, fact, keptMatch };

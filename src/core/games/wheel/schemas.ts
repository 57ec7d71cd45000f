import * as z from "zod/mini";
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
import { SEGMENTS } from "./segments.ts";

const rules = z.extend(runRulesSchema, {
  lives: positive,
  /** For uncovering a phrase. */
  bonus: z.optional(count),
  /** Whether the phrase may be solved instead of spinning. Without it, the player's setting says. */
  solving: flag,
});
export type WheelRunRules = z.infer<typeof rules>;

const word = z.object({
  text: shortText,
  category: shortText,
  hint: optionalText,
  meaning: optionalText,
  spelling: optionalText,
  also: z.optional(listOf(shortText)),
  details: z.optional(entryDetails),
  /** Fixes every spin, so that a daily game or a challenge is the same for everyone. */
  seed: optionalText,
});
export type WheelPhrase = z.infer<typeof word>;

/** In a room, Turns needs the `step` that a move answers. */
const step = z.optional(z.int());
const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("spin"), step }),
  z.object({ type: z.literal("call"), step, letter: textUpTo(8) }),
  z.object({ type: z.literal("solve"), step, text: textUpTo(200) }),
]);
export type WheelMove = z.infer<typeof move>;

export const roomWheelMove = z.union([
  move,
  z.object({ type: z.literal("begin-solving"), step }),
  z.object({ type: z.literal("buzz"), step }),
  z.object({ type: z.literal("write"), step, text: textUpTo(1000), clue: textUpTo(1000) }),
]);
export type RoomWheelMove = z.infer<typeof roomWheelMove>;

const fact = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("spun"),
    segment: count.check(z.lt(SEGMENTS.length)),
    prize: z.union([count, z.enum(["extra-turn", "miss-turn", "bankrupt"])]),
  }),
  z.object({ type: z.literal("called"), letter: z.string().check(z.length(1)), count }),
  z.object({ type: z.literal("attempted"), right: z.boolean() }),
]);
/** What a move came to. */
export type Action = z.infer<typeof fact>;

const keptPhrase = z.object({
  text: shortText,
  meaning: optionalText,
  details: z.optional(entryDetails),
  solved: z.boolean(),
  mistakes: z.optional(count),
  earned: count,
});
export type KeptPhrase = z.infer<typeof keptPhrase>;

const keptMatch = z.object({ rules: runRulesSchema, boards: z.array(keptPhrase) });
export const wheelSchemas = { rules, word, move, fact, keptMatch };

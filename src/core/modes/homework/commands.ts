import * as z from "zod/mini";
import { calendarDate, count, listOf, textUpTo } from "../../game/schemas.ts";
import { typedName } from "../../room/commands.ts";
import { MAX_HINT_LENGTH, MAX_SPELLING_LENGTH } from "../../words/pack.ts";
import { MAX_PUPILS } from "./limits.ts";

/** `at` is the midnight that ends the date where the teacher is. */
export const dueSchema = z.object({ date: calendarDate, at: count });
export type Due = z.infer<typeof dueSchema>;

export const pupilCommandSchema = z.discriminatedUnion("type", [
  // "begin" leaves the study page, in a homework that has one.
  z.object({ type: z.enum(["open", "begin"]) }),
  z.object({ type: z.literal("next"), wordNumber: count }),
  z.object({
    type: z.literal("move"),
    id: textUpTo(64).check(z.minLength(1)),
    wordNumber: count,
    move: z.unknown(),
  }),
]);
export type PupilCommand = z.infer<typeof pupilCommandSchema>;

export const ownRulesSchema = z.record(z.string(), z.json());
export const pupilIds = listOf(count).check(z.maxLength(MAX_PUPILS));
const wordId = textUpTo(2 * MAX_SPELLING_LENGTH);

export const teacherOrderSchema = z.discriminatedUnion("type", [
  // With a pupil, it is theirs alone.
  z.object({ type: z.literal("move-due"), due: dueSchema, pupil: z.optional(count) }),
  z.object({ type: z.literal("close"), closed: z.boolean() }),
  z.object({ type: z.literal("delete") }),
  z.object({
    type: z.literal("correct-word"),
    word: wordId,
    text: textUpTo(MAX_SPELLING_LENGTH),
    hint: textUpTo(2 * MAX_HINT_LENGTH),
  }),
  z.object({ type: z.literal("drop-word"), word: wordId }),
  z.object({ type: z.literal("rename"), pupil: count, name: typedName }),
  z.object({ type: z.literal("remove"), pupils: pupilIds }),
  // Two entries of one child. They go on in the attempt of `pupil`.
  z.object({ type: z.literal("merge"), pupil: count, other: count }),
  // It names the attempt, so that a retry does not wipe the next one.
  z.object({ type: z.literal("reset"), pupil: count, attempt: count }),
  z.object({ type: z.literal("adapt"), pupil: count, rules: ownRulesSchema }),
]);

export type TeacherOrder = z.infer<typeof teacherOrderSchema>;

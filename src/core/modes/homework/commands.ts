import * as z from "zod/mini";
import { calendarDate, count, textUpTo } from "../../game/schemas.ts";
import { typedName } from "../../room/commands.ts";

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

export const teacherOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move-due"), due: dueSchema }),
  z.object({ type: z.literal("close"), closed: z.boolean() }),
  z.object({ type: z.literal("delete") }),
  z.object({ type: z.literal("rename"), pupil: count, name: typedName }),
  z.object({ type: z.literal("remove"), pupil: count }),
  // It names the attempt, so that a retry does not wipe the next one.
  z.object({ type: z.literal("reset"), pupil: count, attempt: count }),
  z.object({ type: z.literal("adapt"), pupil: count, rules: z.record(z.string(), z.json()) }),
  // The name goes back on the class list with its work, for a pupil who has no way back to it.
  z.object({ type: z.literal("release"), pupil: count }),
]);

export type TeacherOrder = z.infer<typeof teacherOrderSchema>;

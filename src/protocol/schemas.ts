import * as z from "zod/mini";
import { isCalendarDate } from "../core/daily/dates.ts";
import { PUZZLES } from "../core/daily/puzzles.ts";
import { LANGUAGES, PACK_LANGUAGES } from "../core/languages/language.ts";
import { MAX_TITLE_LENGTH } from "../core/league/league.ts";
import { typedName } from "../core/room/commands.ts";
import { MAX_HINT_LENGTH } from "../core/words/pack.ts";

const language = z.enum(LANGUAGES);
const text = (most: number): z.ZodMiniString => z.string().check(z.maxLength(most));

const token = z.string().check(z.regex(/^[0-9a-f]{32}$/));

export const newRoomSchema = z.object({
  name: typedName,
  language,
  game: z.optional(text(64)),
  creator: z.optional(token),
});

/** A big screen sends no name, but the token of its browser's seat if there is one. */
export const seatSchema = z.object({
  name: z._default(typedName, ""),
  screen: z._default(z.boolean(), false),
});

// These limits are in code points, each of which is at most two units.
const entry = z.object({
  text: text(200),
  category: z.optional(text(400)),
  hint: z.optional(text(2 * MAX_HINT_LENGTH)),
  unmasked: z.optional(z.boolean()),
});

export const packSchema = z.object({
  pack: z.nullable(
    z.object({
      name: text(400),
      source: z.optional(text(64)),
      language: z.enum(PACK_LANGUAGES),
      entries: z.array(entry),
    }),
  ),
});

const count = z.int().check(z.minimum(0));
const date = z.string().check(z.refine(isCalendarDate));
const due = z.object({ date, at: count });

export const newHomeworkSchema = z.object({
  title: text(200),
  game: text(64),
  settings: z.record(z.string(), z.json()),
  pack: z.nullable(z.object({ language: z.enum(PACK_LANGUAGES), entries: z.array(entry) })),
  due,
  names: z.array(typedName),
});

export const nameSchema = z.object({ name: typedName });

export const pupilCommandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("open") }),
  z.object({ type: z.literal("next"), wordNumber: count }),
  z.object({
    type: z.literal("move"),
    id: text(64).check(z.minLength(1)),
    wordNumber: count,
    move: z.unknown(),
  }),
]);

export const teacherOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("move-due"), due }),
  z.object({ type: z.literal("close"), closed: z.boolean() }),
  z.object({ type: z.literal("delete") }),
  z.object({ type: z.literal("rename"), pupil: count, name: typedName }),
  z.object({ type: z.literal("remove"), pupil: count }),
  z.object({ type: z.literal("reset"), pupil: count, attempt: count }),
  z.object({
    type: z.literal("new-device"),
    pupil: count,
    token,
  }),
]);

const title = text(MAX_TITLE_LENGTH);

export const newLeagueSchema = z.object({
  title,
  name: typedName,
  language,
  puzzles: z.array(z.enum(PUZZLES)).check(z.minLength(1)),
});

export const dailyPlaySchema = z.object({
  puzzle: z.enum(PUZZLES),
  date,
  tries: z.array(text(16)),
});

export const leagueOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("retitle"), title }),
  z.object({ type: z.literal("rename"), member: count, name: typedName }),
  z.object({ type: z.enum(["remove", "pass-role"]), member: count }),
  z.object({ type: z.literal("new-invite"), replaces: text(16) }),
  z.object({ type: z.literal("delete") }),
]);

import * as z from "zod/mini";
import { MAX_CLASSES } from "../core/class/limits.ts";
import { calendarDate, count, flag, listOf, textUpTo, tokenSchema } from "../core/game/schemas.ts";
import { arenaTitle, scheduleSchema } from "../core/ladder/arena.ts";
import { LANGUAGES } from "../core/languages/language.ts";
import { PACK_LANGUAGES } from "../core/languages/pack-languages.ts";
import { MAX_TITLE_LENGTH } from "../core/league/league.ts";
import { PUZZLES } from "../core/modes/daily/puzzles.ts";
import { dueSchema } from "../core/modes/homework/commands.ts";
import { MAX_CREATOR_KEY } from "../core/person/limits.ts";
import { MAX_PEOPLE_ON_DEVICE } from "../core/person/person.ts";
import { typedName } from "../core/room/commands.ts";
import { REPLAY_PARTS } from "../core/room/replay.ts";
import { COMMAS, MAX_ANSWERS, MAX_HINT_LENGTH, MAX_SPELLING_LENGTH } from "../core/words/pack.ts";

const language = z.enum(LANGUAGES);
const classCodes = listOf(textUpTo(64)).check(z.maxLength(MAX_CLASSES));

export const newRoomSchema = z.object({
  name: typedName,
  language,
  game: z.optional(textUpTo(64)),
  night: z.optional(z.boolean()),
});

export type NewRoom = z.infer<typeof newRoomSchema>;

export const newLessonSchema = z.extend(newRoomSchema, {
  classes: classCodes.check(z.minLength(1)),
  date: calendarDate,
});

export type NewLesson = z.infer<typeof newLessonSchema>;

export const lessonOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("door"), open: z.boolean() }),
  z.object({ type: z.literal("end") }),
]);

export const pickSchema = z.object({ class: textUpTo(64), pupil: count });

export const newClassSchema = z.object({
  name: typedName,
  pupils: listOf(typedName),
  teacher: typedName,
});

/** `name` is that of a teacher who takes up an invitation. */
export const passSchema = z.object({ code: textUpTo(64), name: typedName });

/** A big screen sends no name, but its person's token if there is one. */
export const seatSchema = z.object({
  name: z.optional(typedName),
  screen: flag,
});

// These limits are in code points, each of which is at most two units.
const part = z.optional(textUpTo(MAX_SPELLING_LENGTH));
const answer = z.object({ article: part, word: textUpTo(MAX_SPELLING_LENGTH) });
const entry = z.object({
  id: z.optional(textUpTo(2 * MAX_SPELLING_LENGTH)),
  text: textUpTo(MAX_SPELLING_LENGTH),
  category: z.optional(textUpTo(400)),
  hint: z.optional(textUpTo(2 * MAX_HINT_LENGTH)),
  unmasked: flag,
  commas: z.optional(z.enum(COMMAS)),
  answers: z.optional(listOf(answer).check(z.maxLength(MAX_ANSWERS))),
  note: part,
});

export const packSchema = z.object({
  pack: z.nullable(
    z.object({
      name: textUpTo(400),
      source: z.optional(textUpTo(64)),
      language: z.enum(PACK_LANGUAGES),
      entries: listOf(entry),
    }),
  ),
});

/** Strict, since a field that is passed over could be one that was meant to keep strangers out. */
export const newHomeworkSchema = z.strictObject({
  title: textUpTo(200),
  game: textUpTo(64),
  settings: z.record(z.string(), z.unknown()),
  pack: z.nullable(z.object({ language: z.enum(PACK_LANGUAGES), entries: listOf(entry) })),
  due: dueSchema,
  /** Each gets a homework of its own. Without any, it is open to anyone with its link. */
  classes: z.optional(classCodes),
});

export type NewHomework = z.infer<typeof newHomeworkSchema>;

export const nameSchema = z.object({ name: typedName });

export const newLeagueSchema = z.object({
  title: textUpTo(MAX_TITLE_LENGTH),
  name: typedName,
  language,
  puzzles: listOf(z.enum(PUZZLES)).check(z.minLength(1)),
});

export type NewLeague = z.infer<typeof newLeagueSchema>;

export const dailyPlaySchema = z.object({
  puzzle: z.enum(PUZZLES),
  date: calendarDate,
  tries: listOf(textUpTo(16)),
});

export const ladderQuery = z.object({ language });

/** Those who give the same `key` wait for each other alone: it is a challenge's, or a finished room's code. */
export const poolSchema = z.object({ language, key: z.optional(textUpTo(64)) });
export type Pool = z.infer<typeof poolSchema>;

/** Without a name, the asker keeps the one that they have. */
export const seekSchema = z.extend(poolSchema, { name: z.optional(typedName), bot: flag });
export const careerSchema = z.object({ language, name: typedName, isListed: flag });

export const newArenaSchema = z.extend(scheduleSchema, {
  title: arenaTitle,
  language,
  league: z.optional(textUpTo(64)),
});
export type NewArena = z.infer<typeof newArenaSchema>;

const someTokens = listOf(tokenSchema).check(z.maxLength(MAX_PEOPLE_ON_DEVICE));
export const tokensSchema = z.object({ tokens: someTokens });
export const keysSchema = z.object({ keys: someTokens });
export const newCodeSchema = z.object({ kind: z.enum(["pairing", "recovery"]) });
export const creatorKeySchema = z.object({ key: textUpTo(MAX_CREATOR_KEY) });
export const codeSchema = z.object({ code: textUpTo(64) });

const yesOrNo = z.optional(z.stringbool());
export const replayQuery = z.object({ part: z.optional(z.enum(REPLAY_PARTS)) });
/** With `show`, a host who played also gets the words that they missed. */
export const reportQuery = z.object({ show: yesOrNo });
export const knownQuery = z.object({ known: z.optional(z.string()) });
export const pupilQuery = z.object({ pupil: z.optional(z.coerce.number()) });
export const dayQuery = z.object({ date: calendarDate, letters: yesOrNo });

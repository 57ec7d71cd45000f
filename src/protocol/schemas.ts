import { z } from "zod";
import { LANGUAGES, WORD_LENGTHS } from "../core/letters.ts";
import { BOT_LEVELS, MAX_SEATS } from "../core/room/settings.ts";
import { MAX_HINT_LENGTH } from "../core/words/pack.ts";
import type { ClientCommand } from "./connection-types.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;

const between = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const language = z.enum(LANGUAGES);
const seat = between(0, MAX_SEATS);
/** The rules clean a name and judge its length, so that the refusal can say what is wrong. */
const name = z.string().max(1000);

const settings = z
  .strictObject({
    format: z.enum(["classic", "sprint"]),
    language,
    length: z.literal(WORD_LENGTHS),
    countdownMs: between(5 * SECOND, 60 * MINUTE).nullable(),
    words: between(1, 100).nullable(),
    wordMs: between(5 * SECOND, 10 * MINUTE).nullable(),
    quota: between(1, 3),
    hardMode: z.boolean(),
    showMissed: z.boolean(),
    anyGuess: z.boolean(),
    showHints: z.boolean(),
  })
  .partial()
  // Unlike JSON, a socket message can hold `undefined`, which would wipe a setting.
  .refine((changes) => Object.values(changes).every((value) => value !== undefined));

export const commandSchema: z.ZodType<ClientCommand> = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("guess"),
    id: z.string().min(1).max(64),
    match: z.int().min(0),
    number: z.int().min(0),
    guess: z.string().max(64),
  }),
  z.object({ type: z.literal("play"), playing: z.boolean() }),
  z.object({
    type: z.enum(["leave", "start", "open-lobby", "pause", "resume", "end-word", "end-match"]),
  }),
  z.object({ type: z.literal("configure"), settings }),
  z.object({ type: z.literal("add-time"), ms: between(1, 10 * MINUTE) }),
  z.object({ type: z.literal("lock"), locked: z.boolean() }),
  z.object({ type: z.literal("nicknames"), on: z.boolean() }),
  z.object({ type: z.literal("add-bot"), level: z.enum(BOT_LEVELS) }),
  z.object({ type: z.literal("rename"), seat, name }),
  z.object({ type: z.enum(["kick", "pass-host"]), seat }),
]);

export const newRoomSchema = z.object({ name, language });

/** A big screen sends no name. */
export const seatSchema = z.object({ name: name.default("") });

const entry = z.object({
  text: z.string().max(200),
  // The limit is in code points, each of which is at most two units.
  hint: z
    .string()
    .max(2 * MAX_HINT_LENGTH)
    .optional(),
});

export const packSchema = z.object({
  pack: z.object({ name: z.string().max(400), language, entries: z.array(entry) }).nullable(),
});

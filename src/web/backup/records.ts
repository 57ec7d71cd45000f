import * as z from "zod/mini";
import { isCalendarDate } from "../../core/daily/dates.ts";
import { WORD_LENGTHS } from "../../core/letters.ts";
import { SEGMENTS } from "../../core/wheel/segments.ts";
import { unwrap, wrap } from "../storage/envelope.ts";
import { type Game, isGame } from "../storage/game-records.ts";
import type { StoredPack } from "../storage/packs.ts";
import {
  count,
  language,
  MARKS,
  phrase,
  positive,
  shortText,
  soloRules,
} from "../storage/schemas.ts";
import { seal, unseal } from "../storage/seal.ts";

/** A text that stands in the file under a seal, so that opening the file spoils nothing. */
function sealed(plain: z.ZodMiniType<string, string>): z.ZodMiniType<string, string> {
  // A broken seal gives the empty text, which no record may hold.
  return z.codec(z.string(), plain.check(z.minLength(1)), {
    encode: seal,
    decode: (text) => unseal(text) ?? "",
  });
}

const word = z.string().check(z.refine((text) => WORD_LENGTHS.some((n) => n === text.length)));
const id = shortText.check(z.minLength(1));
const at = z.number().check(z.minimum(0), z.maximum(Date.UTC(9999, 0)));
const row = { guess: word, marks: z.readonly(z.array(z.enum(MARKS))) };

const stored = { id, createdAt: at };
const origin = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["free", "challenge"]) }),
  z.object({ kind: z.literal("pack"), id, name: shortText }),
  z.object({
    kind: z.literal("daily"),
    date: z.string().check(z.refine(isCalendarDate)),
    dueAt: at,
  }),
]);

const soloEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("word-drawn"), word: sealed(word), hint: z.optional(shortText), at }),
  z.object({ type: z.literal("clock-started"), at }),
  z.object({ type: z.literal("guessed"), ...row, at }),
  z.object({ type: z.literal("ended"), cause: z.enum(["time", "words", "player"]), at }),
]);

const wheelMove = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("spun"),
    segment: count.check(z.lt(SEGMENTS.length)),
    prize: z.union([count, z.enum(["extra-turn", "miss-turn", "bankrupt"])]),
    at,
  }),
  z.object({ type: z.literal("called"), letter: z.string().check(z.length(1)), count, at }),
  z.object({ type: z.literal("attempted"), right: z.boolean(), at }),
]);

const matchBoard = z.object({
  number: count,
  length: z.literal<number[]>([...WORD_LENGTHS]),
  rows: z.readonly(z.array(z.object(row))),
  status: z.enum(["open", "solved", "missed", "unfinished"]),
  hint: z.nullable(shortText),
  word: z.nullable(sealed(word)),
});

const anyGame: z.ZodMiniType<Game> = z.discriminatedUnion("game", [
  z.object({
    game: z.literal("doedle"),
    ...stored,
    origin,
    rules: soloRules,
    events: z.array(soloEvent),
  }),
  z.object({
    game: z.literal("wheel"),
    ...stored,
    origin,
    setup: z.object({
      language,
      phrase: z.extend(phrase, { text: sealed(shortText) }),
      seed: shortText,
    }),
    events: z.array(wheelMove),
  }),
  z.object({
    game: z.literal("match"),
    ...stored,
    rules: z.extend(soloRules, {
      format: z.enum(["classic", "sprint"]),
      wordMs: z.nullable(positive),
      quota: positive,
      showMissed: z.boolean(),
    }),
    fromPack: z.boolean(),
    place: positive,
    players: positive,
    points: count,
    boards: z.array(matchBoard),
  }),
]);

const pack: z.ZodMiniType<StoredPack> = z.object({
  id,
  updatedAt: at,
  name: shortText,
  language,
  entries: z.array(z.partial(phrase, { category: true })),
});

/** A language or a pack's id, with what Wheel remembers about it. */
const wheelSource = z.object({
  source: id,
  categories: z.optional(z.array(shortText)),
  seen: z.optional(z.array(sealed(shortText))),
});

/** Each list of an export, and how one of its records is written and checked. */
export const RECORDS = {
  games: anyGame.check(z.refine((game) => unwrap(wrap(game), isGame) !== undefined)),
  /** Which game a page returns to. */
  slots: z.object({ slot: id, game: id }),
  packs: pack,
  settings: z.object({ name: id, value: z.union([shortText, z.number(), z.boolean()]) }),
  wheel: wheelSource,
  damaged: sealed(z.string()),
};

export type LocalData = {
  readonly [List in keyof typeof RECORDS]: readonly z.output<(typeof RECORDS)[List]>[];
};

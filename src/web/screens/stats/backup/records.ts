import * as z from "zod/mini";
import { isCalendarDate } from "../../../../core/daily/dates.ts";
import { SEGMENTS } from "../../../../core/games/wheel/segments.ts";
import { DOEDLE_LETTERS } from "../../../../core/words/pack.ts";
import { isGame, type PlayedGame } from "../../../kit/records/game-records.ts";
import {
  count,
  language,
  lives,
  MARKS,
  phrase,
  positive,
  rival,
  shortText,
  soloRules,
  wordLength,
} from "../../../kit/records/schemas.ts";
import { unwrap, wrap } from "../../../storage/envelope.ts";
import type { StoredPack } from "../../../storage/packs.ts";
import { seal, unseal } from "../../../storage/seal.ts";

/** A text that stands in the file under a seal, so that opening the file spoils nothing. */
function sealed(plain: z.ZodMiniType<string, string>): z.ZodMiniType<string, string> {
  // A broken seal gives the empty text, which no record may hold.
  return z.codec(z.string(), plain.check(z.minLength(1)), {
    encode: seal,
    decode: (text) => unseal(text) ?? "",
  });
}

const word = z.string().check(z.minLength(DOEDLE_LETTERS.least), z.maxLength(DOEDLE_LETTERS.most));
const ofPack = {
  shape: z.optional(shortText),
  spelling: z.optional(sealed(shortText)),
  meaning: z.optional(sealed(shortText)),
};
const id = shortText.check(z.minLength(1));
const at = z.number().check(z.minimum(0), z.maximum(Date.UTC(9999, 0)));
const row = { guess: word, marks: z.readonly(z.array(z.enum(MARKS))) };

const stored = { id, createdAt: at };
const date = z.string().check(z.refine(isCalendarDate));
const amount = z.number().check(z.positive());

const origin = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("free") }),
  z.object({ kind: z.literal("challenge"), rival: z.optional(rival) }),
  z.object({ kind: z.literal("pack"), id, name: shortText }),
  z.object({
    kind: z.literal("daily"),
    date,
    dueAt: at,
  }),
]);

const soloEvent = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("word-drawn"),
    word: sealed(word),
    hint: z.optional(shortText),
    ...ofPack,
    at,
  }),
  z.object({ type: z.enum(["clock-started", "skipped"]), at }),
  z.object({ type: z.literal("guessed"), ...row, number: z.optional(count), at }),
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
  length: wordLength,
  ...ofPack,
  rows: z.readonly(z.array(z.object(row))),
  status: z.enum(["open", "solved", "missed", "unfinished"]),
  hint: z.nullable(shortText),
  word: z.nullable(sealed(word)),
});

const outcome = {
  fromPack: z.boolean(),
  earned: z.optional(z.boolean()),
  place: positive,
  players: positive,
  points: count,
};

const anyGame: z.ZodMiniType<PlayedGame> = z.discriminatedUnion("game", [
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
      phrase: z.extend(phrase, { text: sealed(shortText), meaning: ofPack.meaning }),
      seed: shortText,
      lives,
    }),
    events: z.array(wheelMove),
  }),
  z.object({
    game: z.literal("match"),
    ...stored,
    rules: z.extend(soloRules, {
      format: z.enum(["classic", "sprint"]),
      wordMs: z.nullable(positive),
      quota: z.union([positive, z.literal("all")]),
      showMissed: z.boolean(),
    }),
    boards: z.array(matchBoard),
    ...outcome,
  }),
  z.object({
    game: z.literal("wheel-match"),
    ...stored,
    ...outcome,
    language,
    phrases: z.array(
      z.object({
        text: sealed(shortText),
        meaning: z.optional(shortText),
        solved: z.boolean(),
        earned: count,
      }),
    ),
  }),
]);

const pack: z.ZodMiniType<StoredPack> = z.object({
  id,
  updatedAt: at,
  name: shortText,
  language,
  entries: z.array(
    z.object({
      text: shortText,
      category: z.optional(shortText),
      hint: z.optional(shortText),
      unmasked: z.optional(z.boolean()),
    }),
  ),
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
  practice: z.object({
    id,
    cards: z.readonly(
      z.array(
        z.object({
          text: shortText,
          first: date,
          due: date,
          reviewedAt: at,
          stability: amount,
          difficulty: amount,
          reps: count,
          lapses: count,
          missed: z.boolean(),
        }),
      ),
    ),
  }),
  damaged: sealed(z.string()),
};

export type LocalData = {
  readonly [List in keyof typeof RECORDS]: readonly z.output<(typeof RECORDS)[List]>[];
};

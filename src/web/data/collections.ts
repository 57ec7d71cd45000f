// All that the browser keeps. Storage, its check, export, import and sync follow from these two tables.
// A page gets at a collection by its name, and loads this file only once there is something to check.

import * as z from "zod/mini";
import { anyEvent, playedSchema } from "../../core/game/played-schema.ts";
import {
  anyLanguage,
  count,
  entrySchema,
  flag,
  listOf,
  moment,
  shortText,
  tokenSchema,
} from "../../core/game/schemas.ts";
import { GAMES } from "../../core/games/list.ts";
import { LANGUAGES } from "../../core/languages/language.ts";
import { WORD_LENGTHS } from "../../core/languages/letters.ts";
import { wordCard } from "../../core/modes/practice.ts";
import type { Corrections, ReadOptions } from "../../packs/types.ts";
import type { Locale } from "../locales/locale.ts";
import { LOCALES } from "../locales/locale.ts";
import type { KEEP_BOTH } from "./merges.ts";
import {
  mergeDecks,
  mergePacks,
  mergePeople,
  mergePlayed,
  mergeRotations,
  mergeSlots,
  precedenceOfPlayed,
} from "./merges.ts";
import { joinBegun } from "./pupils.ts";
import { MAX_MINUTES, THEMES } from "./settings.ts";

export interface Collection<Value = unknown> {
  readonly schema: z.ZodMiniType<Value>;
  /**
   * Of two values under one id. It gives `ours` itself if nothing is new. Without it, ours stands.
   * Between two devices, ours is the later change, and a deletion beats any change that has a merge.
   */
  merge?(ours: Value, theirs: Value, base?: Value): Value | Promise<Value> | typeof KEEP_BOTH;
  /** The server keeps it for the person's other devices. A deletion is remembered there. */
  readonly synced?: true;
  /** Its merge is given the version from which both devices began. */
  readonly needsBase?: true;
  /** Stands for the time of the change, where the later one is not the one to prefer. */
  precedence?(value: Value): number;
  /** It goes into an export, where the texts in these fields are scrambled so as to spoil nothing. */
  readonly exported?: { readonly secrets: readonly string[] };
  /** It holds a token or a key, so not even a damaged record of it is exported. */
  readonly isPrivate?: true;
}

function collection<Value>(
  schema: z.ZodMiniType<Value>,
  more?: Omit<Collection<NoInfer<Value>>, "schema">,
): Collection<Value> {
  return { schema, ...more };
}

const text = z.string();
const id = text.check(z.minLength(1));
const person = z.object({ token: text, name: text });
const people = collection(listOf(person), { isPrivate: true, merge: mergePeople });
const played = playedSchema(GAMES);
const minutes = z.number().check(z.minimum(0), z.maximum(MAX_MINUTES));
/** A guess by its board's number and its row. */
const slip = z.object({ word: count, row: count, guess: text, skill: z.number() });
const isPrivate = true;
const synced = true;
const inPlainText = { secrets: [] };

const settings = z.strictObject({
  interfaceLanguage: z.enum(Object.keys(LOCALES) as Locale[]),
  gameLanguage: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
  highContrast: z.boolean(),
  sound: z.boolean(),
  name: text,
  /** The solo countdown, and the same for a pack; 0 for none. */
  minutes,
  packMinutes: minutes,
  length: z.literal(WORD_LENGTHS),
  hardMode: z.boolean(),
  easy: z.boolean(),
  skip: z.boolean(),
  showMissed: z.boolean(),
  solving: z.boolean(),
  showHints: z.boolean(),
  anyGuess: z.boolean(),
  /** By pack: the rules that were last chosen for it, and under `game` what it is practised with. */
  packRules: z.record(text, z.record(text, z.unknown())),
});
export type OwnSettings = Readonly<Omit<z.infer<typeof settings>, "length"> & { length: number }>;

/** In IndexedDB, which has room for years. Each value has its id in it. */
export const IN_DATABASE = {
  /** Finished runs and matches. An export takes those that are still in play along. */
  games: collection(played, {
    merge: mergePlayed,
    synced,
    precedence: precedenceOfPlayed,
    exported: { secrets: ["word", "spelling", "meaning", "text", "also", "details"] },
  }),
  packs: collection(
    z.object({
      id,
      updatedAt: moment,
      name: shortText,
      language: anyLanguage,
      entries: listOf(entrySchema),
    }),
    { merge: mergePacks, synced, needsBase: true, exported: inPlainText },
  ),
  /** Under the id of its pack. New words come from the `category` that was last practised. */
  practice: collection(z.object({ id, category: z.optional(shortText), cards: listOf(wordCard) }), {
    merge: mergeDecks,
    synced,
    exported: inPlainText,
  }),
  /** What the reviews of a game's boards come to. `luck` is null if it played no part, and 50 is average. */
  ratings: collection(
    z.object({
      id,
      skill: z.number(),
      luck: z.nullable(z.number()),
      /** `rows` is null for a word that was not found. */
      openings: listOf(z.object({ word: text, skill: z.number(), rows: z.nullable(count) })),
      /** The guesses that fell short. Earlier releases have none, and such a game is reviewed again. */
      slips: z.optional(listOf(slip)),
    }),
  ),
  /** Under "COLLECTION:ID": in which commit the server has it, and a fingerprint of it as it is there. */
  bases: collection(
    z.object({ id, by: id, sequence: count, print: text, value: z.optional(z.unknown()) }),
  ),
  /** The list that is being previewed, with what the user has set so far. */
  preview: collection(
    z.object({
      id,
      /** Pasted text, or a file's bytes; null if it could not be read. Version 2 has a Blob. */
      list: z.union([text, z.instanceof(ArrayBuffer), z.null(), z.instanceof(Blob)]),
      fileName: text,
      options: z.looseObject({}) as z.ZodMiniType<ReadOptions>,
      name: z.optional(text),
      corrections: z.optional(z.looseObject({}) as z.ZodMiniType<Corrections>),
    }),
  ),
};

/** In localStorage, where a write is done before the next line runs, so that no reload can lose it. */
const IN_LOCAL_STORAGE = {
  /** Runs in play. */
  game: collection(played),
  /** The id of the run that a page returns to, under such a name as "wheel:en". */
  slot: collection(id, { merge: mergeSlots, exported: inPlainText }),
  /** Each under its name, and only once the player has changed it, so the rest keep following the browser. */
  settings: collection<Partial<OwnSettings>>(z.partial(settings), {
    synced,
    exported: inPlainText,
  }),
  /** For a slot: the words that have come up, oldest first, and the categories that are chosen. */
  rotation: collection(
    z.object({ categories: z.optional(listOf(shortText)), seen: z.optional(listOf(shortText)) }),
    { merge: mergeRotations, synced, exported: { secrets: ["seen"] } },
  ),
  /** By pack or category: the run of practice that is under way. */
  sitting: collection(played, { synced }),
  /** What earlier releases kept of that: the moves on one entry, until it is practised again. */
  practising: collection(z.object({ text, events: listOf(anyEvent) })),
  /** Today's positions, each with the skill of the new try. `served` names earlier ones, the latest last. */
  drill: collection(
    z.object({
      date: text,
      slips: listOf(z.extend(slip, { game: id, retried: z.optional(z.number()) })),
      served: listOf(text),
      mastered: listOf(text),
    }),
    { synced },
  ),
  /** By code: the arenas that this person has set up or joined. */
  arena: collection(z.object({ title: text, startsAt: moment }), { synced }),
  /** What was last chosen under "Play against bots". */
  "bot-choice": collection(z.object({ game: text, level: text })),
  /** Moves that a room or a homework has not answered. */
  outbox: collection(z.looseObject({ type: z.literal("move"), id })),
  /** By room: this device is in it, and so goes back to its seat without asking. */
  seated: collection(z.object({ name: text })),
  "last-room": collection(z.object({ code: text, at: moment }), { synced }),
  /** The latest first, each with the pupil's name in it. It is open while words are left to play. */
  "begun-homework": collection(
    listOf(z.object({ code: text, title: text, isOpen: z.boolean(), name: z.optional(text) })),
    { merge: joinBegun, synced },
  ),
  /** As the server last listed them. */
  leagues: collection(
    listOf(
      z.object({
        code: text,
        title: text,
        since: text,
        language: z.enum(LANGUAGES),
        puzzles: listOf(text),
        members: count,
      }),
    ),
    // A damaged record of version 2 may still hold the member's key.
    { isPrivate },
  ),
  /** The results that a league has taken or turned down for good, each as "CODE RUN-ID". */
  posted: collection(listOf(text)),
  /** Those that were turned down. Each is shown on its league's page until it is closed there. */
  uncounted: collection(listOf(z.object({ code: text, puzzle: text, date: text, refused: text }))),
  /** By this the server knows the device as its person's. */
  token: collection(tokenSchema, { isPrivate }),
  /**
   * Where their data is kept. Unset, it is the server. Someone who has upgraded is "untold" at first.
   * Someone who has chosen the device is "leaving" until the server has heard of it.
   */
  keeping: collection(z.enum(["untold", "server", "leaving", "device"])),
  /** `by` names this copy of the data. Until the server has had all of it once, it `owesAll`. */
  sync: collection(z.object({ by: id, cursor: text, owesAll: z.boolean() })),
  changed: collection(z.object({ at: moment, isRemoval: flag })),
  /** The offer of a recovery code has been put off. */
  "recovery-later": collection(z.literal(true)),
  // These four are of earlier releases, and last until they are a person's (`upgrade/credentials.ts`).
  keys: collection(listOf(text), {
    isPrivate,
    merge: (ours, theirs) => [...new Set([...ours, ...theirs])],
  }),
  seat: collection(text, { isPrivate }),
  people,
  pupils: people,
  /** This browser has been seen to drop the accent of a dead key. */
  "drops-accents": collection(z.literal(true)),
  /** What could not be read, under the name of the collection that it was in. */
  damaged: collection(z.object({ text }), { exported: { secrets: ["text"] } }),
};

export const COLLECTIONS = { ...IN_DATABASE, ...IN_LOCAL_STORAGE };
export type DatabaseName = keyof typeof IN_DATABASE;
export type LocalName = keyof typeof IN_LOCAL_STORAGE;
export type CollectionName = keyof typeof COLLECTIONS;
export type ValueOf<Name extends CollectionName> = z.output<(typeof COLLECTIONS)[Name]["schema"]>;

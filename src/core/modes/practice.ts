import * as z from "zod/mini";
import type { CalendarDate } from "../base/dates.ts";
import { stamp } from "../base/time.ts";
import type { Game } from "../game/game.ts";
import type { Run } from "../game/played.ts";
import { calendarDate, count, listOf, moment, shortText } from "../game/schemas.ts";
import { GAMES } from "../games/list.ts";
import { type Entry, idOf, type Pack } from "../words/pack.ts";

const NEW_WORDS_A_DAY = 10;
/** In days. A word gets this when it is found in two rows, and loses it when it is missed. */
const KNOWN_STABILITY = 2;

/** Practice asks for the words of a pack with the first game that can. */
export const PRACTICE_GAME = GAMES.find(({ practice }) => practice) as Game;

/** What the scheduler remembers of one entry. */
const memory = z.object({
  /** The entry's id, which is its text until that is corrected. */
  text: shortText,
  first: calendarDate,
  due: calendarDate,
  reviewedAt: moment,
  stability: z.number().check(z.positive()),
  difficulty: z.number().check(z.positive()),
  reps: count,
  lapses: count,
  missed: z.boolean(),
});
export type Memory = z.infer<typeof memory>;

/** It follows from its reviews. Earlier releases kept none, so what they had come to is the `start`. */
export const wordCard = z.extend(memory, {
  start: z.optional(memory),
  /** Oldest first, each as its time and the rows used, which are null for a miss. */
  reviews: z.optional(listOf(z.readonly(z.tuple([moment, z.nullable(count)])))),
});
export type WordCard = z.infer<typeof wordCard>;

export interface PracticePlan {
  /** Those that are due, and then new ones. */
  readonly today: readonly Entry[];
  readonly fresh: readonly Entry[];
  readonly known: number;
  readonly words: number;
  readonly next: CalendarDate | undefined;
}

export function planPractice(
  { entries, language }: Pack,
  deck: { readonly cards: readonly WordCard[] } | undefined,
  date: CalendarDate,
): PracticePlan {
  const cards = new Map(deck?.cards.map((card) => [card.text, card]));
  const playable = entries.filter((entry) => PRACTICE_GAME.suits(entry, language));
  const begun = playable.flatMap((entry) => cards.get(idOf(entry)) ?? []);
  const fresh = playable.filter((entry) => !cards.has(idOf(entry)));
  const due = playable.filter((entry) => (cards.get(idOf(entry))?.due ?? "never") <= date);
  const room = Math.max(0, NEW_WORDS_A_DAY - begun.filter(({ first }) => first === date).length);
  return {
    today: [...due, ...fresh.slice(0, room)],
    fresh: fresh.slice(0, NEW_WORDS_A_DAY),
    known: begun.filter(({ missed, stability }) => !missed && stability >= KNOWN_STABILITY).length,
    words: playable.length,
    next: begun.map((card) => card.due).sort()[0],
  };
}

/** A run of one entry, with its clock running, that shows a missed word and then waits. */
export function practiceRun(id: string, pack: Pack, entry: Entry, now: number): Run {
  const { language } = pack;
  const own = { language, words: 1, countdownMs: null, waitsForNext: true, showMissed: true };
  const rules = { ...PRACTICE_GAME.practice?.rules, ...own };
  const [word] = PRACTICE_GAME.prepare({ ...pack, entries: [entry] });
  const events = stamp([{ type: "word-drawn", ...word }, { type: "clock-started" }], now);
  const origin = { kind: "pack", id, name: pack.name } as const;
  return {
    id: `${id}:${idOf(entry)}`,
    game: PRACTICE_GAME.id,
    createdAt: now,
    origin,
    rules,
    events,
  };
}

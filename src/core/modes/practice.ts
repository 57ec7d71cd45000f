import * as z from "zod/mini";
import type { CalendarDate } from "../base/dates.ts";
import type { Game, WordSource } from "../game/game.ts";
import { countedBoards } from "../game/result.ts";
import type { Settings } from "../game/rules.ts";
import type { RunRules, RunState } from "../game/run.ts";
import { isOpenBoard } from "../game/run.ts";
import { calendarDate, count, listOf, moment, shortText } from "../game/schemas.ts";
import { type Entry, idOf, type Pack } from "../words/pack.ts";

const NEW_WORDS_A_DAY = 10;
/** A game needs no more than this to see that a hint has many entries. */
const MOST_ALIKE = 20;
/** In days. A word gets this with its first good grade, and loses it when it is missed. */
const KNOWN_STABILITY = 2;

/** The id of a pack of misses begins with this. All its words are due at once. */
export const MISSES = "misses-";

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
  /** Oldest first, each as its time and its grade, as `PracticeForm` gives it. */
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
  game: Game,
  { id, entries, language }: Pack & { readonly id: string },
  deck: { readonly cards: readonly WordCard[] } | undefined,
  date: CalendarDate,
): PracticePlan {
  const cards = new Map(deck?.cards.map((card) => [card.text, card]));
  const playable = entries.filter((entry) => game.suits(entry, language));
  const begun = playable.flatMap((entry) => cards.get(idOf(entry)) ?? []);
  const fresh = playable.filter((entry) => !cards.has(idOf(entry)));
  const due = playable.filter((entry) => (cards.get(idOf(entry))?.due ?? "never") <= date);
  const begunToday = begun.filter(({ first }) => first === date).length;
  const room = id.startsWith(MISSES) ? Infinity : Math.max(0, NEW_WORDS_A_DAY - begunToday);
  return {
    today: [...due, ...fresh.slice(0, room)],
    fresh: fresh.slice(0, NEW_WORDS_A_DAY),
    known: begun.filter(({ missed, stability }) => !missed && stability >= KNOWN_STABILITY).length,
    words: playable.length,
    next: begun.map((card) => card.due).sort()[0],
  };
}

/** A sitting is one run, which shows each missed word and then waits. */
export function sittingRules(game: Game, { language }: Pack, chosen: Partial<Settings>): RunRules {
  const own = { language, words: null, countdownMs: null, waitsForNext: true, showMissed: true };
  return { ...game.practice?.rules(chosen), ...own };
}

/** These entries in their order. A word is prepared only when its turn comes, with those that share its hint. */
export function sittingWords(
  game: Game,
  rules: RunRules,
  pack: Pack,
  queue: readonly Entry[],
): WordSource {
  return {
    draw(had) {
      const asked = new Set(had.map((word) => idOf(game.describe(word))));
      const entry = queue.find((each) => !asked.has(idOf(each)));
      if (!entry) return null;
      const alike = pack.entries.filter(
        (other) => other.hint && other.hint === entry.hint && other !== entry,
      );
      const words = game.prepare({ ...pack, entries: [entry, ...alike.slice(0, MOST_ALIKE)] });
      return game.source(rules, {}, words, () => 0).draw(words.slice(1));
    },
  };
}

/** The grade of each entry that has been played in a sitting. A word that came back is not graded again. */
export function gradesIn(game: Game, { boards, words }: RunState): Map<string, number | null> {
  const grades = new Map<string, number | null>();
  for (const board of countedBoards(boards)) {
    const result = !isOpenBoard(board) && game.result(board);
    const entry = game.describe(words[board.number] as object);
    if (result) grades.set(idOf(entry), game.practice?.grade(result) ?? null);
  }
  return grades;
}

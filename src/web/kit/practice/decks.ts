import type { CalendarDate } from "../../../core/daily/dates.ts";
import { lettersToGuess } from "../../../core/games/doedle/secret.ts";
import type { Entry, Pack } from "../../../core/words/pack.ts";
import { isRecord, isString } from "../../storage/envelope.ts";
import { packs } from "../../storage/packs.ts";
import { openShelf } from "../../storage/shelf.ts";

const NEW_WORDS_A_DAY = 10;
/** In days. A word gets this when it is found in two rows, and loses it when it is missed. */
const KNOWN_STABILITY = 2;

/** What the scheduler remembers of one entry. */
export interface WordCard {
  readonly text: string;
  readonly first: CalendarDate;
  readonly due: CalendarDate;
  readonly reviewedAt: number;
  readonly stability: number;
  readonly difficulty: number;
  readonly reps: number;
  readonly lapses: number;
  readonly missed: boolean;
}

/** The practice of the pack that has the same id. */
export interface Deck {
  readonly id: string;
  readonly cards: readonly WordCard[];
}

export const decks = openShelf(
  "practice",
  (value): value is Deck => isRecord(value) && isString(value.id) && Array.isArray(value.cards),
);

export interface Standing {
  /** Those that are due, and then new ones. */
  readonly today: readonly Entry[];
  readonly fresh: readonly Entry[];
  readonly known: number;
  readonly words: number;
  readonly next: CalendarDate | undefined;
}

export function standingOf(
  { entries, language }: Pack,
  deck: Deck | undefined,
  date: CalendarDate,
): Standing {
  const cards = new Map(deck?.cards.map((card) => [card.text, card]));
  const playable = entries.filter(({ text }) => lettersToGuess(text, language));
  const begun = playable.flatMap(({ text }) => cards.get(text) ?? []);
  const fresh = playable.filter(({ text }) => !cards.has(text));
  const due = playable.filter(({ text }) => (cards.get(text)?.due ?? "never") <= date);
  const room = Math.max(0, NEW_WORDS_A_DAY - begun.filter(({ first }) => first === date).length);
  return {
    today: [...due, ...fresh.slice(0, room)],
    fresh: fresh.slice(0, NEW_WORDS_A_DAY),
    known: begun.filter(({ missed, stability }) => !missed && stability >= KNOWN_STABILITY).length,
    words: playable.length,
    next: begun.map((card) => card.due).sort()[0],
  };
}

/** Each pack that is being practised and has words for that day. */
export async function dueOn(date: CalendarDate): Promise<{ id: string; count: number }[]> {
  const counts = (await decks.all()).map(async (deck) => {
    const pack = await packs.get(deck.id);
    return {
      id: deck.id,
      count: pack ? standingOf(pack, deck, date).today.length : 0,
    };
  });
  return (await Promise.all(counts)).filter(({ count }) => count > 0);
}

/** Of two cards for one word, the later review stands. */
export function mergeCards(...lists: (readonly WordCard[])[]): WordCard[] {
  const sorted = lists.flat().sort((one, other) => one.reviewedAt - other.reviewedAt);
  return [...new Map(sorted.map((card) => [card.text, card])).values()];
}

// How two copies of a value become one. None of these loses anything that either copy held.

import type { Played } from "../../core/game/played.ts";
import { isMatch, isUnderWay } from "../../core/game/played.ts";
import type { WordCard } from "../../core/modes/practice.ts";
import type { Pack } from "../../core/words/pack.ts";
import { local } from "./local.ts";

/** Neither holds the other, so theirs is kept beside ours under an id of its own. */
export const KEEP_BOTH = Symbol("both");

/** JSON that does not depend on the order of keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Whether the first game is the second, perhaps played further. */
function holds(whole: Played, part: Played): boolean {
  // A run can gain a rule as it is played on: a challenge takes those of its link that it lacks.
  const contentOf = (played: Played): unknown[] =>
    isMatch(played)
      ? [{ ...played, id: null, createdAt: null }]
      : [{ ...whole.rules, ...played.rules }, ...played.events];
  const start = contentOf(part);
  return canonical(contentOf(whole).slice(0, start.length)) === canonical(start);
}

export function mergePlayed(ours: Played, theirs: Played): Played | typeof KEEP_BOTH {
  return holds(ours, theirs) ? ours : holds(theirs, ours) ? theirs : KEEP_BOTH;
}

export function mergePacks<Kept extends Pack>(ours: Kept, theirs: Kept): Kept | typeof KEEP_BOTH {
  const contentOf = ({ name, language, entries }: Pack): string =>
    canonical([name, language, entries]);
  return contentOf(ours) === contentOf(theirs) ? ours : KEEP_BOTH;
}

/** Of two cards for one word, the later review stands. */
export function mergeDecks<Deck extends { cards: readonly WordCard[] }>(
  ours: Deck,
  theirs: Deck,
): Deck {
  const sorted = [...theirs.cards, ...ours.cards].sort(
    (one, other) => one.reviewedAt - other.reviewedAt,
  );
  const cards = [...new Map(sorted.map((card) => [card.text, card])).values()];
  const own = new Set(ours.cards);
  return cards.every((card) => own.has(card)) ? ours : { ...ours, cards };
}

/** A page keeps a run that it has begun. Otherwise it takes up the other, if that is in play. */
export function mergeSlots(ours: string, theirs: string): string {
  const isBegun = (id: string): boolean => isUnderWay(local("game").get(id));
  return !isBegun(ours) && isBegun(theirs) ? theirs : ours;
}

export function mergePeople<Person extends { token: string }>(
  ours: readonly Person[],
  theirs: readonly Person[],
): readonly Person[] {
  const others = theirs.filter(({ token }) => !ours.some((own) => own.token === token));
  return others.length > 0 ? [...ours, ...others] : ours;
}

type Seen = Partial<Record<"categories" | "seen", readonly string[]>>;

export function mergeRotations(ours: Seen, theirs: Seen): Seen {
  const own = new Set(ours.seen);
  const fresh = [...new Set(theirs.seen)].filter((text) => !own.has(text));
  if (fresh.length === 0 && (ours.categories || !theirs.categories)) return ours;
  // The last word seen here stays last, so that it does not come up twice in a row.
  return { categories: ours.categories ?? theirs.categories, seen: [...fresh, ...own] };
}

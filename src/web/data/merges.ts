// How two copies of a value become one. None of these loses anything that either copy held.

import type { Played } from "../../core/game/played.ts";
import { isFinished, isMatch, isUnderWay, playedAt } from "../../core/game/played.ts";
import type { RunEvent } from "../../core/game/run.ts";
import type { Language } from "../../core/languages/language.ts";
import type { WordCard } from "../../core/modes/practice.ts";
import { type Entry, identityOf, idOf, type Pack } from "../../core/words/pack.ts";
import { local } from "./local.ts";

/** Neither holds the other, so theirs is kept beside ours under an id of its own. */
export const KEEP_BOTH = Symbol("both");

/** JSON that does not depend on the order of keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** A device ends a run whose time is up, and cannot know what was played on another before that. */
const isMove = (event: RunEvent): boolean => !("cause" in event && event.cause === "time");

/** Whether the first game is the second, perhaps played further. */
function holds(whole: Played, part: Played): boolean {
  // A run can gain a rule as it is played on: a challenge takes those of its link that it lacks.
  const contentOf = (played: Played): unknown[] =>
    isMatch(played)
      ? [{ ...played, id: null, createdAt: null }]
      : [{ ...whole.rules, ...played.rules }, ...played.events.filter(isMove)];
  const start = contentOf(part);
  return canonical(contentOf(whole).slice(0, start.length)) === canonical(start);
}

export function mergePlayed(ours: Played, theirs: Played): Played | typeof KEEP_BOTH {
  const [hasTheirs, hasOurs] = [holds(ours, theirs), holds(theirs, ours)];
  if (hasTheirs && hasOurs) return isFinished(ours) || !isFinished(theirs) ? ours : theirs;
  return hasTheirs ? ours : hasOurs ? theirs : KEEP_BOTH;
}

/** Of two games under one id, as one day's puzzle is, the one that was finished first keeps it. */
export function precedenceOfPlayed(played: Played): number {
  return isFinished(played) ? Number.MAX_SAFE_INTEGER - playedAt(played) : playedAt(played);
}

/** Each side's additions, corrections and removals stand. Where both changed one entry, ours does. */
function mergeEntries(language: Language, ...lists: [Entries, Entries, base: Entries]): Entry[] {
  const [ours, theirs, base] = lists.map(
    (list) => new Map(list.map((entry) => [idOf(entry), entry])),
  ) as [ById, ById, ById];
  const isChanged = (entry: Entry): boolean =>
    canonical(entry) !== canonical(base.get(idOf(entry)));
  const kept = new Map(
    [...ours].flatMap(([id, own]) => {
      const entry = isChanged(own) ? own : theirs.get(id);
      return entry ? [[id, entry] as const] : [];
    }),
  );
  // Both may have added the same word, each under an id of its own.
  const known = new Set([...kept.values()].map((entry) => identityOf(entry, language)));
  // What they have added stays behind the entry that it follows there.
  const added = new Map<string, Entry[]>([["", []]]);
  let anchor = "";
  for (const [id, entry] of theirs) {
    if (kept.has(id)) {
      anchor = id;
      added.set(anchor, []);
    } else if (isChanged(entry) && !known.has(identityOf(entry, language)))
      added.get(anchor)?.push(entry);
  }
  const after = (id: string): Entry[] => added.get(id) ?? [];
  return [...after(""), ...[...kept].flatMap(([id, entry]) => [entry, ...after(id)])];
}

type Entries = readonly Entry[];
type ById = Map<string, Entry>;

export function mergePacks<Kept extends Pack & { updatedAt: number }>(
  ours: Kept,
  theirs: Kept,
  base?: Kept,
): Kept | typeof KEEP_BOTH {
  const contentOf = ({ name, language, entries }: Pack): string =>
    canonical([name, language, entries]);
  if (contentOf(ours) === contentOf(theirs)) return ours;
  if (!base) return KEEP_BOTH;
  return {
    ...ours,
    name: (ours.name === base.name ? theirs : ours).name,
    language: (ours.language === base.language ? theirs : ours).language,
    entries: mergeEntries(ours.language, ours.entries, theirs.entries, base.entries),
    updatedAt: Math.max(ours.updatedAt, theirs.updatedAt) + 1,
  };
}

/** A word that was practised on both sides keeps the reviews of both. */
export async function mergeDecks<Deck extends { cards: readonly WordCard[] }>(
  ours: Deck,
  theirs: Deck,
): Promise<Deck> {
  const { mergeCards } = await import("./schedule.ts");
  const merged = new Map(ours.cards.map((card) => [card.text, card]));
  for (const card of theirs.cards) {
    const own = merged.get(card.text);
    merged.set(card.text, own ? mergeCards(own, card) : card);
  }
  const [cards, own] = [[...merged.values()], new Set(ours.cards)];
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

import type { Language } from "../languages/language.ts";

export interface Answer {
  /** Also the marker of an infinitive or of a reflexive verb. */
  readonly article?: string;
  readonly word: string;
}

/** Commas part right answers, or the word from a note on its forms, or belong to a phrase. */
export const COMMAS = ["either", "first", "whole"] as const;
export type Commas = (typeof COMMAS)[number];

/** What an entry has beyond its texts. It goes along with a word in play, and so into a pack of misses. */
export interface EntryDetails {
  /** Without one, its text is its id. */
  readonly id?: string;
  /** Its hint is shown whole, although the word stands in it. */
  readonly unmasked?: boolean;
  readonly commas?: Commas;
  /** With these, its author has overruled the grammar. */
  readonly answers?: readonly Answer[];
  readonly note?: string;
}

/** As it was written. A pack of version 1 has its words in capitals, and its hints masked. */
export interface Entry extends EntryDetails {
  readonly text: string;
  readonly category?: string;
  /** Its further categories. */
  readonly alsoIn?: readonly string[];
  readonly hint?: string;
}

export interface Pack {
  readonly name: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
}

export const MAX_ROOM_ENTRIES = 5000;
export const MAX_SPELLING_LENGTH = 200;
export const MAX_HINT_LENGTH = 1000;
export const MAX_ANSWERS = 12;
export const DOEDLE_LETTERS = { least: 2, most: 16 };
/** What the phrase board holds on a phone. */
const MAX_PHRASE_LENGTH = 60;
const MAX_PHRASE_WORD_LENGTH = 24;

/** Of a normalised text. */
export function fitsPhraseBoard(text: string): boolean {
  return (
    text.length <= MAX_PHRASE_LENGTH &&
    text.split(" ").every((word) => word.length <= MAX_PHRASE_WORD_LENGTH)
  );
}

/** It survives a correction, and no other entry of the pack has it. */
export function idOf({ id, text }: Pick<Entry, "id" | "text">): string {
  return id ?? text;
}

/** A server cannot rely on what it is sent having each id once. */
export function distinctEntries(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [idOf(entry), entry])).values()];
}

/** Two entries are one if this is the same. Only German tells words apart by a capital: Weg and weg. */
export function identityOf({ text, hint = "" }: Entry, language: Language): string {
  const isSmall = language === "de" && /^\p{Ll}/u.test(text);
  return `${isSmall}\n${text}\n${hint}`.toLowerCase();
}

export function categoriesOfEntry({ category, alsoIn = [] }: Entry): string[] {
  return category ? [category, ...alsoIn] : [];
}

export function withCategories(
  { category: _, alsoIn: __, ...entry }: Entry,
  categories: readonly string[],
): Entry {
  const [category, ...alsoIn] = new Set(categories.filter(Boolean));
  return { ...entry, ...(category && { category }), ...(alsoIn.length > 0 && { alsoIn }) };
}

/** As a field for the word that a game makes of the entry. */
export function detailsOf({ id, unmasked, commas, answers, note }: Entry): {
  details?: EntryDetails;
} {
  const set = Object.entries({ id, unmasked, commas, answers, note }).filter(([, value]) => value);
  return set.length > 0 ? { details: Object.fromEntries(set) } : {};
}

import { codeOf, FACTS, type Language } from "../languages/language.ts";
import { hasKey, normalise } from "../languages/letters.ts";

/** As it was written. A pack of version 1 has its words in capitals, and its hints masked. */
export interface Entry {
  readonly text: string;
  readonly category?: string;
  readonly hint?: string;
  /** Its hint is shown whole, although the word stands in it. */
  readonly unmasked?: boolean;
}

export interface Pack {
  readonly name: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
}

export const MAX_ROOM_ENTRIES = 5000;
export const MAX_HINT_LENGTH = 1000;
export const DOEDLE_LETTERS = { least: 2, most: 16 };
/** What the phrase board holds on a phone. */
const MAX_PHRASE_LENGTH = 60;
const MAX_PHRASE_WORD_LENGTH = 24;

/** Whether a normalised text fits the phrase board. */
export function suitsWheel({ text }: Entry): boolean {
  return (
    text.length <= MAX_PHRASE_LENGTH &&
    text.split(" ").every((word) => word.length <= MAX_PHRASE_WORD_LENGTH)
  );
}

/** The language of a game of this pack. One that has no keyboard of its own gets the pack's letters. */
export function languageOfPlay({ language, entries }: Omit<Pack, "name">): Language {
  if (FACTS[language]) return language;
  const code = codeOf(language);
  const signs = new Set(entries.flatMap(({ text }) => [...normalise(text, code)]));
  const letters = [...signs].filter((sign) => hasKey(sign, code));
  return letters.length > 0
    ? `${code}:${letters.sort(new Intl.Collator(code).compare).slice(0, 200).join("")}`
    : code;
}

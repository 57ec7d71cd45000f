import { isSpellable, type Language, WORD_LENGTHS } from "../letters.ts";

export interface Entry {
  /** In normalised capitals. */
  readonly text: string;
  readonly category?: string;
  readonly hint?: string;
}

export interface Pack {
  readonly name: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
}

export const MAX_ROOM_ENTRIES = 5000;
export const MAX_HINT_LENGTH = 200;

/** What the phrase board holds on a phone. */
const MAX_PHRASE_LENGTH = 60;
const MAX_PHRASE_WORD_LENGTH = 24;

export function suitsDoedle({ text }: Entry, language: Language): boolean {
  return WORD_LENGTHS.some((length) => length === text.length) && isSpellable(text, language);
}

export function suitsWheel({ text }: Entry): boolean {
  return (
    text.length <= MAX_PHRASE_LENGTH &&
    text.split(" ").every((word) => word.length <= MAX_PHRASE_WORD_LENGTH)
  );
}

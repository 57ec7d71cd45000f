import type { Language } from "../../languages/language.ts";
import { hasKey, isLetter, normalise } from "../../languages/letters.ts";
import { mainAnswerOf, withArticle } from "../../words/answers.ts";
import { cluesOf } from "../../words/clues.ts";
import type { Pack } from "../../words/pack.ts";
import { DOEDLE_LETTERS, detailsOf, distinctEntries, type Entry } from "../../words/pack.ts";
import type { Secret } from "./schemas.ts";

/** The letters to type, and their shape. Null if there are too few or too many. */
export function lettersToGuess(
  entry: Entry,
  language: Language,
): { word: string; shape: string } | null {
  const { article, word: written } = mainAnswerOf(entry, language);
  const signs = [...normalise(written, language).replaceAll("_", " ")];
  const word = signs.filter(isLetter).join("");
  const { least, most } = DOEDLE_LETTERS;
  if (word.length < least || word.length > most) return null;
  if (![...word].every((letter) => hasKey(letter, language))) return null;
  const blanks = signs.map((sign) => (isLetter(sign) ? "_" : sign)).join("");
  return { word, shape: withArticle({ article, word: blanks }) };
}

/** A pack's entry as Doedle sets it. Null if it does not suit. */
function secretOfEntry(entry: Entry, language: Language): Secret | null {
  const letters = lettersToGuess(entry, language);
  if (!letters) return null;
  const { word, shape } = letters;
  const { hint } = cluesOf(entry, language);
  return {
    word,
    spelling: entry.text,
    ...(shape.length > word.length && { shape }),
    ...(hint && { hint }),
    ...(entry.hint && { meaning: entry.hint }),
    ...detailsOf(entry),
  };
}

export function secretsOf({ entries, language }: Omit<Pack, "name">): Secret[] {
  return distinctEntries(entries).flatMap((entry) => secretOfEntry(entry, language) ?? []);
}

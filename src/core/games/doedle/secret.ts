import type { Language } from "../../languages/language.ts";
import { hasKey, isLetter, normalise } from "../../languages/letters.ts";
import { cluesOf, saysAnything } from "../../words/clues.ts";
import { splitHeadword } from "../../words/headword.ts";
import type { Pack } from "../../words/pack.ts";
import { DOEDLE_LETTERS, type Entry } from "../../words/pack.ts";
import type { Secret } from "./schemas.ts";
import { distinctSecrets } from "./source.ts";

/** The letters to type, and their shape. Null if there are too few or too many. */
export function lettersToGuess(
  text: string,
  language: Language,
): { word: string; shape: string } | null {
  const { article, word: written } = splitHeadword(text, language);
  const signs = [...normalise(written, language).replaceAll("_", " ")];
  const word = signs.filter(isLetter).join("");
  const { least, most } = DOEDLE_LETTERS;
  if (word.length < least || word.length > most) return null;
  if (![...word].every((letter) => hasKey(letter, language))) return null;
  return { word, shape: article + signs.map((sign) => (isLetter(sign) ? "_" : sign)).join("") };
}

/** A pack's entry as Doedle sets it. Null if it does not suit. */
function secretOfEntry(entry: Entry, language: Language): Secret | null {
  const letters = lettersToGuess(entry.text, language);
  if (!letters) return null;
  const { word, shape } = letters;
  const { hint } = cluesOf(entry, language);
  return {
    word,
    spelling: entry.text,
    ...(shape.length > word.length && { shape }),
    ...(saysAnything(hint) && { hint }),
    ...(entry.hint && { meaning: entry.hint }),
  };
}

export function secretsOf({ entries, language }: Omit<Pack, "name">): Secret[] {
  return distinctSecrets(entries.flatMap((entry) => secretOfEntry(entry, language) ?? []));
}

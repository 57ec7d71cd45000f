import type { Language } from "../../languages/language.ts";
import { hasKey, isLetter, normalise } from "../../languages/letters.ts";
import { mainAnswerOf, partsOf, withArticle } from "../../words/answers.ts";
import { cluesOf, discreetName } from "../../words/clues.ts";
import {
  detailsOf,
  distinctEntries,
  type Entry,
  fitsPhraseBoard,
  type Pack,
} from "../../words/pack.ts";
import type { Phrase } from "../../words/phrases.ts";

export function suitsWheel(entry: Entry, language: Language): boolean {
  const text = normalise(withArticle(mainAnswerOf(entry, language)), language);
  const letters = [...text].filter(isLetter);
  return (
    fitsPhraseBoard(text) &&
    letters.length > 0 &&
    letters.every((letter) => hasKey(letter, language))
  );
}

/** A pack's entries as Wheel sets them. The pack's name is the category of those that have none. */
export function phrasesOf(pack: Pack): Phrase[] {
  const { language } = pack;
  const name = discreetName(pack);
  return distinctEntries(pack.entries)
    .filter((entry) => suitsWheel(entry, language))
    .map((entry) => {
      const { answers } = partsOf(entry, language);
      const [text = "", ...also] = new Set(
        answers.flatMap((each) => [withArticle(each), each.word]),
      );
      const { hint, category } = cluesOf(entry, language);
      const alsoIn = entry.alsoIn?.flatMap(
        (category) => cluesOf({ ...entry, category }, language).category || [],
      );
      return {
        text,
        category: category || name,
        ...(text !== entry.text && { spelling: entry.text }),
        ...(also.length > 0 && { also }),
        ...(alsoIn && { alsoIn }),
        ...(hint && { hint }),
        ...(entry.hint && { meaning: entry.hint }),
        ...detailsOf(entry),
      };
    });
}

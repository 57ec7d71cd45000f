import type { Language } from "../core/letters.ts";

/** Also the markers of an infinitive or a reflexive verb, which stand in the same place. */
const ARTICLES: Record<Language, string> = {
  en: "the|an?|to",
  de: "der|die|das|eine?|sich",
  da: "en|et|at",
};

/** An article and one word, perhaps with its plural after a comma or in brackets. */
function headwordPattern(language: Language): RegExp {
  return new RegExp(
    `^\\s*(?:${ARTICLES[language]})\\s+([\\p{L}\\p{M}]+)\\s*(?:,\\s*[-–¨].*|\\(.*)?$`,
    "iu",
  );
}

/** Makes "Stuhl" of "der Stuhl, -e", so that it can be played in Doedle. A phrase stays as it is. */
export function articleRemover(language: Language): (text: string) => string {
  const pattern = headwordPattern(language);
  return (text) => pattern.exec(text)?.[1] ?? text;
}

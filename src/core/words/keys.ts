import { codeOf, FACTS, type Language } from "../languages/language.ts";
import { hasKey, normalise } from "../languages/letters.ts";
import { partsOf, withArticle } from "./answers.ts";
import type { Pack } from "./pack.ts";

/** The language of a game of this pack. One that has no keyboard of its own gets the letters of the pack's answers. */
export function languageOfPlay({ language, entries }: Omit<Pack, "name">): Language {
  if (FACTS[language]) return language;
  const code = codeOf(language);
  const texts = entries.flatMap((entry) => partsOf(entry, code).answers.map(withArticle));
  const signs = new Set(texts.flatMap((text) => [...normalise(text, code)]));
  const letters = [...signs].filter((sign) => hasKey(sign, code));
  return letters.length > 0
    ? `${code}:${letters.sort(new Intl.Collator(code).compare).slice(0, 200).join("")}`
    : code;
}

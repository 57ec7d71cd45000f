import { eld } from "eld/extrasmall";
import { FACTS, type Language, LIST_FACTS, PACK_LANGUAGES } from "../core/languages/language.ts";
import { hasKey, normalise } from "../core/languages/letters.ts";
import { splitHeadword } from "../core/words/headword.ts";
import { best, fractionOf } from "./cells.ts";
import { SAMPLE_ROWS } from "./limits.ts";
import { languageNamed, readName } from "./names.ts";

/** The detector's statistics count in full from this many words. */
const ENOUGH_WORDS = 16;
const LISTS: Readonly<Record<Language, { telltales: RegExp }>> = LIST_FACTS;
/** English has taken them in with their accents. */
const LOAN_WORDS =
  /über\b|doppelgänger|sm.rg.sbord|smørrebrød|ångström|zürich|café|piñata|jalapeño/g;

/** From the words to be played, and from the name of their column if it has one. */
export function guessLanguage(texts: readonly string[], columnName = ""): Language {
  const step = Math.ceil(texts.length / SAMPLE_ROWS);
  const sample = texts
    .filter((_, index) => index % step === 0)
    .map((text) => text.slice(0, 60).toLowerCase().normalize("NFC").replace(LOAN_WORDS, ""));
  const share = (test: (text: string) => boolean): number => fractionOf(sample, test);
  const joined = sample.join(" ");
  const statistics = eld.detect(joined).getScores();
  const weight = Math.min(1, joined.split(" ").length / ENOUGH_WORDS);
  const accentsOf = (text: string): string[] => text.match(/(?=\P{ASCII})\p{L}/gu) ?? [];
  const isKnown = (letter: string): boolean =>
    Object.values(LISTS).some(({ telltales }) => telltales.test(letter));
  const strange = share((text) => !accentsOf(text).every(isKnown));
  const named = readName(columnName)?.languages ?? [];
  const stated = languageNamed(columnName);

  const likelihood = (language: Language): number => {
    const typable = share((text) =>
      hasKey(/\p{L}/u.exec(normalise(text, language))?.[0] ?? "", language),
    );
    const base = 3 * typable + weight * (statistics[language] ?? 0) + (language === stated ? 2 : 0);
    const telltales = LISTS[language]?.telltales;
    if (!telltales)
      return base - 0.3 + Math.min(0.8, 2 * strange) + 0.1 * (statistics[language] ?? 0);
    const accented = share((text) => accentsOf(text).some((letter) => telltales.test(letter)));
    const articles = FACTS[language]
      ? share((text) => splitHeadword(text, language).article !== "")
      : 0;
    // Where nothing tells, a list is taken as English, or else as one of the languages first in order.
    const prior =
      (language === "en" ? 0.12 : 0) +
      (named.includes(language) ? 0.05 : 0) -
      0.01 * PACK_LANGUAGES.indexOf(language);
    return (
      base + prior + 0.4 * share((text) => telltales.test(text)) + 0.8 * accented + 0.5 * articles
    );
  };
  return best(PACK_LANGUAGES, likelihood) ?? "en";
}

import { eld } from "eld/extrasmall";
import { sum } from "../core/base/sums.ts";
import { isOfScript, type Language, LIST_FACTS } from "../core/languages/language.ts";
import { PACK_LANGUAGES } from "../core/languages/pack-languages.ts";
import { mainAnswerOf, withArticle } from "../core/words/answers.ts";
import { ANY_LANGUAGE, articlesOf } from "../core/words/notation.ts";
import { best, fractionOf, spread } from "./cells.ts";
import { languageNamed, readName } from "./names.ts";

/** The detector's statistics count in full from this many words. */
const ENOUGH_WORDS = 16;
/** It reads only about 350 bytes, so it is asked about this many entries at a time. */
const ENTRIES_AT_A_TIME = 20;
const LISTS: Readonly<Record<Language, { telltales: RegExp }>> = LIST_FACTS;
/** English has taken them in with their accents. */
const LOAN_WORDS =
  /über\b|doppelgänger|sm.rg.sbord|smørrebrød|ångström|zürich|café|piñata|jalapeño/g;
/** The detector knows no Latin. */
const LATIN =
  /^\p{L}{3,}(?:[^ao]us|um|ae)$|^\p{L}+[aorsx], ?-?\p{L}*(?:[aei]re|ae|[ir]i|is)\b|[āēīōū]\p{L}*, /u;
/** The likeliest language of its script, unless a list has one of these letters. */
const USUAL: Readonly<Record<Language, RegExp>> = { ru: /[ђ-џґ]/, zh: /[ぁ-ヿ]/ };
/** Of languages that have no keyboard. */
const SCRIPTS: Readonly<Record<Language, RegExp>> = {
  ja: /[\p{sc=Hira}\p{sc=Kana}\p{sc=Han}]/u,
  zh: /\p{sc=Han}/u,
  ko: /\p{sc=Hang}/u,
  ar: /\p{sc=Arab}/u,
  fa: /\p{sc=Arab}/u,
  he: /\p{sc=Hebr}/u,
  hi: /\p{sc=Deva}/u,
  th: /\p{sc=Thai}/u,
  ka: /\p{sc=Geor}/u,
};

/** How well each language fits these entries, by their main answers. */
function likelihoods(texts: readonly string[]): Map<Language, number> {
  const written = spread(texts).map((text) => text.slice(0, 60).toLowerCase().normalize("NFC"));
  const sample = written.map((text) =>
    withArticle(mainAnswerOf({ text }, ANY_LANGUAGE)).replace(LOAN_WORDS, ""),
  );
  const share = (test: (text: string) => boolean): number => fractionOf(sample, test);
  const initials = sample.map((text) => /\p{L}/u.exec(text)?.[0].toUpperCase() ?? "");
  const turns = Math.ceil(sample.length / ENTRIES_AT_A_TIME);
  const asked = Array.from({ length: turns }, (_, turn) =>
    eld.detect(sample.filter((_, at) => at % turns === turn).join(" ")).getScores(),
  );
  const weight = Math.min(1, sample.join(" ").split(" ").length / ENOUGH_WORDS);
  const accentsOf = (text: string): string[] => text.match(/(?=\P{ASCII})\p{L}/gu) ?? [];
  const isKnown = (letter: string): boolean =>
    Object.values(LISTS).some(({ telltales }) => telltales.test(letter));
  const strange = share((text) => !accentsOf(text).every(isKnown));

  const likelihood = (language: Language): number => {
    const statistics = sum(asked.map((scores) => scores[language] ?? 0)) / (turns || 1);
    const base =
      3 *
        fractionOf(
          initials,
          (sign) => SCRIPTS[language]?.test(sign) ?? isOfScript(sign, language),
        ) +
      weight * statistics;
    if (language === "la") return base - 0.75 + 3 * fractionOf(written, (text) => LATIN.test(text));
    const telltales = LISTS[language]?.telltales;
    const isUsual = share((text) => USUAL[language]?.test(text) ?? true) === 0;
    if (!telltales)
      return base - (isUsual ? 0.15 : 0.3) + Math.min(0.8, 2 * strange) + 0.1 * statistics;
    const accented = share((text) => accentsOf(text).some((letter) => telltales.test(letter)));
    const articles = share((text) => articlesOf(language).leading.test(text));
    // Where nothing tells, a list is taken as English, or else as one of the languages first in order.
    const prior = (language === "en" ? 0.12 : 0) - 0.01 * PACK_LANGUAGES.indexOf(language);
    return (
      base + prior + 0.4 * share((text) => telltales.test(text)) + 0.8 * accented + 0.5 * articles
    );
  };
  return new Map(PACK_LANGUAGES.map((language) => [language, likelihood(language)]));
}

/** From the words to be played, and from the name of their column if it has one. */
export function guessLanguage(texts: readonly string[], columnName = ""): Language {
  const fits = likelihoods(texts);
  const [stated, named] = [languageNamed(columnName), readName(columnName)?.languages ?? []];
  // A name counts for less than the script, unless it has the code, as in our own CSV.
  const bonus = (language: Language): number => {
    if (language === stated) return columnName.endsWith(`(${stated})`) ? 9 : 2;
    return named.includes(language) ? 0.05 : 0;
  };
  return best(PACK_LANGUAGES, (language) => (fits.get(language) ?? 0) + bonus(language)) ?? "en";
}

/** Whether each list fits its own language better than the other's, by more than chance gives. */
export function differInLanguage(one: readonly string[], other: readonly string[]): boolean {
  const [first, second] = [likelihoods(one), likelihoods(other)];
  const [own = 0, theirs = 0] = [first, second].map((fits) => {
    const language = best(PACK_LANGUAGES, (each) => fits.get(each) ?? 0) ?? "";
    return (first.get(language) ?? 0) - (second.get(language) ?? 0);
  });
  // Two random halves of a built-in list pass this in about one case in 100.
  return one.length >= 3 && own - theirs > 2 / Math.sqrt(one.length);
}

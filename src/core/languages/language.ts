import * as da from "./da.ts";
import * as de from "./de.ts";
import * as en from "./en.ts";
import * as es from "./es.ts";
import type { LanguageFacts } from "./facts.ts";
import * as fr from "./fr.ts";
import * as it from "./it.ts";
import * as nl from "./nl.ts";
import * as pl from "./pl.ts";
import * as pt from "./pt.ts";
import * as sv from "./sv.ts";

/**
 * What is played; what the menus speak is a locale. It is a code such as "es". A language that has
 * no file here carries the keys of its pack after a colon, as in "el:ΑΓΤ".
 */
export type Language = string;

const BUILT_IN = {
  en: en.facts,
  de: de.facts,
  da: da.facts,
  es: es.facts,
  fr: fr.facts,
  it: it.facts,
  nl: nl.facts,
  pt: pt.facts,
  sv: sv.facts,
  pl: pl.facts,
};
export const FACTS: Readonly<Record<Language, LanguageFacts>> = BUILT_IN;
export const LIST_FACTS = {
  en: en.lists,
  de: de.lists,
  da: da.lists,
  es: es.lists,
  fr: fr.lists,
  it: it.lists,
  nl: nl.lists,
  pt: pt.lists,
  sv: sv.lists,
  pl: pl.lists,
};

/** A language with built-in words. */
export type WordLanguage = keyof typeof BUILT_IN;
export const LANGUAGES = Object.keys(BUILT_IN) as WordLanguage[];

/** The capitals of languages without a file, where they are not Latin ones. */
const SCRIPTS = [
  [/^(ab|av|b[aeg]|c[euv]|k[ky]|m[kn]|os|ru|sr|t[gt]|uk)\b/, /\p{Script=Cyrillic}/u],
  [/^(el|grc)\b/, /\p{Script=Greek}/u],
  [/^hy\b/, /\p{Script=Armenian}/u],
] as const;

export function codeOf(language: Language): string {
  return language.split(":")[0] ?? "";
}

/** For a language without a file: whether a character is a capital of its script. */
export function isOfScript(character: string, language: Language): boolean {
  const script = SCRIPTS.find(([codes]) => codes.test(language))?.[1] ?? /\p{Script=Latin}/u;
  return /\p{Lu}/u.test(character) && script.test(character);
}

export function hasWords(value: unknown): value is WordLanguage {
  return LANGUAGES.some((language) => language === value);
}

/** Any code may carry keys, since its language may have got a file after a game was stored. */
export function isLanguage(value: unknown): value is Language {
  return typeof value === "string" && /^[a-z]{2,3}(:\p{Lu}{1,200})?$/u.test(value);
}

/** In the language itself, unless a locale is given. */
export function languageName(language: Language, locale = codeOf(language)): string {
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(codeOf(language)) ?? "";
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function guessSourcesOf(language: WordLanguage): readonly string[] {
  return FACTS[language]?.guessSources ?? ["guesses", "guesses-own"];
}

import { LANGUAGES, type Language } from "../core/letters.ts";
import { best } from "./cells.ts";
import { languageNamed, readName } from "./names.ts";

const OWN_LETTERS: Record<Language, RegExp | null> = { en: null, de: /[äöüß]/, da: /[æøå]/ };
/** Spellings and short words that are common in one language and rare in the other two. */
const SPELLINGS: Record<Language, RegExp> = {
  en: /th|wh|sh|ea|oo|ou|ow|ew|c[aloru]|ce\b|[^aeo]y\b|ple\b|\b(and|of|to|you)\b/,
  de: /sch[^o]|tz|pf|zw|cht|ung\b|[hk]eit\b|\b(das|eine?|und|ich|ist|nicht)\b/,
  da: /hj|hv|[ae]j\b|[bfkms]j|lse\b|\b(og|af|jeg|ikke|til|det)\b/,
};
const LOAN_WORDS =
  /über\b|doppelgänger|sm.rg.sbord|smørrebrød|ångström|motörhead|zürich|jäger|pædi|cæsar|björk/g;
/** One of its own letters says more for a language than a spelling does. */
const LETTER_VOTES = 3;
/** A list with fewer votes for each entry is taken as English. */
const MIN_VOTES = 0.1;

/** Guesses from the words to be played, and from the name of their column if it has one. */
export function guessLanguage(texts: readonly string[], columnName = ""): Language {
  const written = texts.map((text) => text.toLowerCase().normalize("NFC"));
  const hasOwn = (text: string, language: Language): boolean =>
    OWN_LETTERS[language]?.test(text) ?? false;
  const stated = languageNamed(columnName);
  if (stated) return stated;
  const named = readName(columnName)?.language;
  if (named && written.some((text) => hasOwn(text, named))) return named;

  const native = written.map((text) => text.replace(LOAN_WORDS, ""));
  const votes = (language: Language): number =>
    LETTER_VOTES * native.filter((text) => hasOwn(text, language)).length +
    native.filter((text) => SPELLINGS[language].test(text)).length +
    (language === "en" ? texts.length * MIN_VOTES : Number(language === named));
  return best(LANGUAGES, votes) ?? "en";
}

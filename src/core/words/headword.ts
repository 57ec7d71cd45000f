import { FACTS, type Language } from "../languages/language.ts";

const patterns = new Map<Language, { article: RegExp; forms: RegExp }>();

function patternsOf(language: Language): { article: RegExp; forms: RegExp } {
  const known = patterns.get(language);
  if (known) return known;
  const articles = `(?:${FACTS[language]?.articles || "(?!)"})`.replaceAll("'", "['’]");
  // An elided article needs no space after it. "der/die" is an article too.
  const article = `${articles}(?:/${articles})?(?:\\s+|(?<=['’]))`;
  const made = {
    article: new RegExp(`^${article}(?=.*\\p{L}.*\\p{L})`, "iu"),
    forms: new RegExp(
      `(?<=\\p{L}\\p{L})(?:\\s*\\([^()]*\\)$|/-?\\p{Ll}{1,2}$|, *(?:[-–¨].*|"-?(?:er?)?$)|(?<=^${article}[\\p{L}-]+), *${article}[\\p{L}-]+$)`,
      "iu",
    ),
  };
  patterns.set(language, made);
  return made;
}

/** Takes "der Stuhl, die Stühle" or "der Stuhl (-e)" apart. The forms after the word are not played. */
export function splitHeadword(text: string, language: Language): { article: string; word: string } {
  const { article, forms } = patternsOf(language);
  const whole = text.replace(forms, "");
  const given = article.exec(whole)?.[0] ?? "";
  return { article: given, word: whole.slice(given.length) };
}

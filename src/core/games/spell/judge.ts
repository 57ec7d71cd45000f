import { codeOf, type Language } from "../../languages/language.ts";
import { normalise } from "../../languages/letters.ts";
import { withArticle } from "../../words/answers.ts";
import { articlesOf } from "../../words/notation.ts";
import type { Answer } from "../../words/pack.ts";
import type { Marking, Verdict } from "./schemas.ts";
import { VERDICTS } from "./schemas.ts";

/** Articles that are the same for every gender, and the markers of verbs. English has no others. */
const GENDERLESS = /^(?:l'|les|des|een|att?|å)$/i;
/** Not a sign between digits, as in 3.5. */
const PUNCTUATION = /(?<!\d)[.,:]|[.,:](?!\d)|[;!?¿¡"“”„«»。、؟،।]/g;
/** Those of the Latin, Greek and Cyrillic scripts, and the vowel points of Hebrew and Arabic. Й is a letter. */
const ACCENTS = /(?<![иИ])[\u0300-\u036f]|[\u0591-\u05c7\u064b-\u0652]/g;
const PLAIN: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
};

/** As it was typed, without what cannot be seen. */
export function tidyAnswer(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, "")
    .trim();
}

/** Without the differences that never count: kinds of apostrophe and dash, punctuation, and marks of stress. */
function evened(text: string): string {
  const plain = tidyAnswer(text)
    .replace(/[’‘ʼ`´′]/g, "'")
    .normalize("NFKC")
    .replace(/[‐–—]/g, "-")
    .replace(/ ?\/ ?/g, "/")
    .replaceAll("œ", "oe")
    .replaceAll("Œ", "Oe")
    .replace(/(?<=\p{Script=Cyrillic})\u0301/gu, "")
    .replace(PUNCTUATION, "");
  return tidyAnswer(plain);
}

function withoutAccents(text: string): string {
  const bare = text.normalize("NFD").replace(ACCENTS, "");
  return bare.replace(/[ßæøłđı]/gi, (letter) => {
    const plain = PLAIN[letter.toLowerCase()] ?? letter;
    return letter === letter.toLowerCase() ? plain : plain.toUpperCase();
  });
}

function differOnlyInAccents(typed: string, wanted: string, language: Language): boolean {
  // A keyboard without umlauts writes "ue" for "ü".
  const spelledOut = language === "de" && wanted.normalize("NFD").replaceAll("\u0308", "e");
  return [wanted, spelledOut].some(
    (form) => form && withoutAccents(form) === withoutAccents(typed),
  );
}

/** Of one spelling, with no regard to its article. */
function compare(typed: string, wanted: string, marking: Marking): Verdict {
  const { language, accents, letterCase } = marking;
  const lower = (text: string): string => text.toLocaleLowerCase(codeOf(language));
  // Capitals are often written without their accents, so a list in capitals cannot tell.
  const isInCapitals = wanted !== lower(wanted) && !/\p{Ll}/u.test(wanted);
  const isExact =
    lower(typed) === lower(wanted) || (isInCapitals && normalise(typed, language) === wanted);
  if (!isExact && !differOnlyInAccents(lower(typed), lower(wanted), language)) return "spelling";
  if (!isExact && accents) return "accent";
  return letterCase && !differOnlyInAccents(typed, wanted, language) ? "case" : "right";
}

export function showsGender({ article }: Answer, language: Language): boolean {
  return article !== undefined && language !== "en" && !GENDERLESS.test(evened(article));
}

/** The verdict on the whole of an answer, and on what follows an article, whichever is better. */
function judgeAgainst(typed: string, answer: Answer, marking: Marking): Verdict {
  const { language, articles } = marking;
  const word = evened(answer.word);
  const given = articlesOf(language).leading.exec(typed)?.[0] ?? "";
  const whole = compare(typed, evened(withArticle(answer)), marking);
  const [bare, rest] = [typed, typed.slice(given.length)].map((text) =>
    compare(text, word, marking),
  ) as [Verdict, Verdict];
  const slipped = (verdict: Verdict): Verdict => (verdict === "spelling" ? verdict : "article");
  const hasItsArticle = given.trim().toLowerCase() === evened(answer.article ?? "").toLowerCase();
  // In English "a dog" does for "the dog".
  const takesAny = !articles || language === "en";
  return best([
    whole,
    articles && showsGender(answer, language) ? slipped(bare) : bare,
    takesAny || (given && hasItsArticle) ? rest : slipped(rest),
  ]);
}

function best(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "spelling";
}

/** The kindest verdict that any of the right answers gives. The entry as its list has it is right too. */
export function judgeAnswer(
  typed: string,
  { text, answers }: { text?: string; answers: readonly Answer[] },
  marking: Marking,
): Verdict {
  const even = evened(typed);
  const asListed = text === undefined ? [] : [compare(even, evened(text), marking)];
  return best([...asListed, ...answers.map((answer) => judgeAgainst(even, answer, marking))]);
}

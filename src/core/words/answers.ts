// The grammar of an entry: which parts of what a list prints are answers, and which are a note.

import { codeOf, type Language } from "../languages/language.ts";
import * as notation from "./notation.ts";
import type { Answer, Commas, Entry } from "./pack.ts";

export interface Parts {
  /** The main one first. */
  readonly answers: readonly [Answer, ...Answer[]];
  readonly note?: string;
  /** How its commas were taken, if they could be taken otherwise. */
  readonly commas?: Commas;
}

/** A longer text is a sentence, whatever signs it has. */
const LONGEST_NOTATION = 200;
const BRACKET = /( ?)(?:[(（]([^()（）]*)[)）]|\[([^[\]]*)\]|(?<= )\/([^/ ][^/]*)\/$)/g;
const COMMA = / ?(?:[;，；、]|(?<!\d),|,(?!\d)) ?/;

const wordsIn = (text: string): string[] => text.split(" ");
const tidy = (text: string): string => text.replace(/ {2,}/g, " ").trim();

export function withArticle({ article, word }: Answer): string {
  return article ? `${article}${/.['’]$/.test(article) ? "" : " "}${word}` : word;
}

function splitArticle(text: string, language: Language): Answer {
  const article = notation.articlesOf(language).leading.exec(text)?.[0];
  return article ? { article: article.trim(), word: text.slice(article.length) } : { word: text };
}

/** Brackets that hold an optional part of the answer stay. */
function takeBrackets(text: string, language: Language, notes: string[]): string {
  return text.replace(BRACKET, (whole, space, round, square, sounds, at: number) => {
    const inside: string = (round ?? square ?? sounds).trim();
    const isLast = !/^\S|^ [\p{L}]/u.test(text.slice(at + whole.length).replace(/^[,;/].*/, ""));
    const isAttached = at > 0 && !space && /^\p{Ll}{1,5}$/u.test(inside);
    const isShort = /^[\p{L}']+(?: \p{L}+)?$/u.test(inside) && !notation.IS_TAG.test(inside);
    if (round !== undefined) {
      const isPlural = language === "de" && /^(?:e[nr]?|n|s)$/.test(inside) && /\p{Lu}/u.test(text);
      if (isAttached && !isPlural && !/^(?:[mf]|pl)$/.test(inside)) return whole;
      if (at > 0 && isLast && notation.articlesOf(language).alone.test(inside)) {
        if (!/^(to|a)$/.test(inside)) return `, ${inside}`;
      }
      if (isShort && (!isLast || notation.PARTICLE.test(inside))) return whole;
      if (at > 0 && notation.isFeminineEnding(inside, language)) return `/${inside}`;
      // "(I Can't Get No) Satisfaction"
      if (at === 0 && wordsIn(inside).length > 2) return whole;
    }
    notes.push(inside);
    return "";
  });
}

/** Each way to read the slashes of a word: "alto/a", "el/la", "sofa/couch". "AC/DC" has one. */
function readingsOfWord(word: string, language: Language): string[] {
  const [, letters = "", signs = ""] = /^(.*?)([.!?…]*)$/.exec(word) ?? [];
  const [first = "", ...others] = letters.split("/");
  if (others.length === 0) return [word];
  const isArticle = notation.articlesOf(language).alone.test(word);
  const readings = others.map((other) => {
    if (!isArticle && first.length > 2 && notation.isEnding(other, language))
      return notation.withEnding(first, other);
    return isArticle || /\p{Ll}\p{L}|\p{Lo}|\p{L}{3}/u.test(other) ? other : "";
  });
  return /\p{L}/u.test(first) && readings.every(Boolean)
    ? [first, ...readings].map((each) => each + signs)
    : [word];
}

function splitAtSlashes(text: string, language: Language): string[] {
  const joined = text.replace(/ ?\/ ?(\S+)/g, (whole, next: string) =>
    next.startsWith("-") || (text.endsWith(whole) && notation.isEnding(next, language))
      ? `/${next}`
      : whole,
  );
  const sides = joined.split(/ ?\/ ?/);
  const lengths = new Set(sides.map((side) => wordsIn(side).length));
  const hasArticle = (side: string): boolean => "article" in splitArticle(side, language);
  const isArticle = notation.articlesOf(language).alone.test(sides[0] ?? "");
  // "ice cream/ice lolly" is two wholes, and "to go up/down" differs in one word.
  const areWholes =
    !joined.includes("/-") &&
    sides.every(
      (side) => !notation.isEnding(wordsIn(side)[0] ?? "", language) || hasArticle(side),
    ) &&
    (sides.slice(1).every(hasArticle) || (lengths.size === 1 && !lengths.has(1)));
  const wholes = isArticle ? [sides.join("/")] : areWholes ? sides : joined.split(/ \/ ?|\/ /);
  return wholes.flatMap((whole) => {
    const words = wordsIn(whole).map((word) => readingsOfWord(word, language));
    const [article, noun] = words;
    // "el alumno/a" leaves the second article to the reader.
    if (
      article?.length === 1 &&
      notation.isEnding(wordsIn(whole)[1]?.split("/")[1] ?? "", language)
    )
      if (words.length === 2 && noun) article.push(notation.feminineOf(article[0] ?? "", language));
    return Array.from({ length: Math.max(...words.map(({ length }) => length)) }, (_, at) =>
      words.map((readings) => readings[at] ?? readings.at(-1)).join(" "),
    );
  });
}

/** Without the brackets, and then with what they hold. */
function readOptional(text: string, language: Language): Answer[] {
  const optional = /\(([\p{L}']+(?: \p{L}+)?)\)/gu;
  const short = tidy(text.replace(optional, ""));
  if (short === text || !short) return [splitArticle(text, language)];
  const [, lead, rest] = /^\(([\p{L}' ]+)\)(?: |(?<='\)))(.+)/u.exec(text) ?? [];
  if (rest && wordsIn(lead ?? "").length <= 2) {
    const without = readOptional(rest, language);
    return [
      ...without,
      ...without.map((each) => ({ word: withArticle({ article: lead, word: withArticle(each) }) })),
    ];
  }
  const long = text
    .replace(/(\p{L}+)\((\p{L}+)\)(?!\p{L})/gu, (whole, word, ending) =>
      notation.isEnding(ending, language) ? notation.withEnding(word, ending) : whole,
    )
    .replace(optional, "$1");
  return [splitArticle(short, language), splitArticle(long, language)];
}

/** "hortus" and "horti", or "sing" and "sang". */
function sharesStem(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map((word) =>
    notation.bare(word).replace(/^ge(?=....)/, ""),
  );
  const stem = Math.max(Math.min(3, a.length), Math.ceil(a.length / 2));
  const consonants = (word: string): string => word.replace(/[aeiou]/g, "");
  return b.startsWith(a.slice(0, stem)) || consonants(a) === consonants(b);
}

/** Whether the parts between commas are forms of one word. */
export function areForms(parts: readonly string[], language: Language): boolean {
  const [first = "", ...others] = parts.map((part) => splitArticle(part, language).word);
  if (others.length === 0 || wordsIn(first).length > 2) return false;
  if (others.some((part) => notation.IS_TAG.test(part))) return true;
  if (others.length > 1 && notation.AUXILIARY.test(parts.at(-1) ?? "")) return true;
  if (others.length > 3 || [first, ...others].some((part) => part.includes(" "))) return false;
  const [second = "", third] = others;
  const related = others.filter((part) => sharesStem(first, part)).length;
  if (others.length === 3) return related > 1;
  if (related > 0) return true;
  const initials = new Set([first, ...others].map((part) => part.charAt(0)));
  return third !== undefined && (sharesStem(second, third) || initials.size === 1);
}

/** The preview shows this guess, and one tap changes it. */
function guessCommas(parts: readonly string[], language: Language, hasHint: boolean): Commas {
  const words = parts.map((part) => splitArticle(part, language).word);
  const [first = "", second = ""] = words;
  const isCapital = (text = ""): boolean => /^\p{Lu}/u.test(text);
  // "Going, going, gone"
  const isEcho = isCapital(first) && first.toLowerCase() === second;
  if (isEcho || notation.REPLY.test(parts.join(", "))) return "whole";
  const isPair = words.length === 2 && sharesStem(first, second) && !first.includes(" ");
  // A capital begins a phrase, unless it is a German noun's or a word processor has put it before a hint.
  const areGermanForms = isPair && isCapital(second) && parts[0] !== parts[1];
  const mayBeWord = !isCapital(parts[0]) || hasHint || areGermanForms;
  if (mayBeWord && isPair && notation.isFeminine(second, language)) return "either";
  const arePrincipalParts =
    words.length > 3 && words.every((word) => word.startsWith(first.slice(0, 2)));
  if (mayBeWord && (language === "la" || arePrincipalParts || areForms(parts, language)))
    return "first";
  if (isCapital(parts[0])) {
    const areNouns = language === "de" && words.every((word) => /^\p{Lu}\p{Ll}/u.test(word));
    const areAlike = areNouns || (words.length === 2 && !isCapital(second));
    return hasHint && areAlike && !words.join().includes(" ") ? "either" : "whole";
  }
  const allHaveArticles = parts.every((part, at) => part !== words[at]);
  const isShort = words.every((word) => wordsIn(word).length <= 2);
  return allHaveArticles || (isShort && words.some((word) => !word.includes(" ")))
    ? "either"
    : "whole";
}

/** Other notations as those that the grammar knows. */
function inUsualSigns(text: string, language: Language): string {
  const forms = text.split(/ ?\/ ?| [-–] /);
  return (forms.length === 3 && areForms(forms, language) ? forms.join(", ") : text)
    .replace(notation.SEPARABLE, language === "de" ? "" : "$&")
    .replace(notation.GENDER_SIGN, language === "en" ? "$&" : "/");
}

/** Takes apart what a list prints. */
function readSpelling({ text, hint, commas }: Entry, language: Language): Parts {
  if (/^[\p{L}'-]*$/u.test(text) || text.length > LONGEST_NOTATION)
    return { answers: [splitArticle(text, language)] };
  const notes: string[] = [];
  const plain = tidy(takeBrackets(inUsualSigns(text, language), language, notes));
  const [head = "", ...tail] = plain.split(COMMA).filter(Boolean);
  const parts = [head];
  const isNoun = /^\S{3,}$/.test(head) && !notation.articlesOf(language).alone.test(head);
  const untagged = (part: string): string =>
    tidy(
      part.replace(notation.TAGS, (tag) => {
        notes.push(tag.trim());
        return "";
      }),
    );
  for (const part of tail) {
    // "Hund, der" and "joyeux, -euse"
    if (parts.length === 1 && notation.articlesOf(language).alone.test(part) && isNoun)
      parts[0] = withArticle({ article: part, word: head });
    else if (parts.length === 1 && notation.isFeminineEnding(part, language))
      parts[0] += `/${part}`;
    else parts.push(part);
  }
  const words = parts.filter((part, at) => at === 0 || !notation.IS_TAG.test(part));
  const bareWords = parts.map((part) => tidy(part.replace(notation.TAGS, "")) || part);
  const isSentence =
    /[.!?…¿¡]$/.test(bareWords.at(-1) ?? "") && !notation.IS_TAG.test(parts.at(-1) ?? "");
  const isOpen = words.length > 1 && !isSentence && wordsIn(head).length <= 4;
  const taken = isOpen
    ? (commas ?? guessCommas(bareWords, language, Boolean(hint)))
    : words.length > 1
      ? "whole"
      : "first";
  const chosen = { whole: [plain], either: words, first: parts.slice(0, 1) }[taken];
  const answers = chosen
    .map(untagged)
    .flatMap((part) => (part.includes("/") ? splitAtSlashes(part, language) : part))
    .flatMap((part) => readOptional(part, language))
    .filter(({ word }) => word);
  const rest = taken === "whole" ? [] : parts.filter((part) => !chosen.includes(part));
  const note = [...rest, ...notes].filter(Boolean).join(", ");
  const [main, ...others] = new Map(answers.map((each) => [withArticle(each), each])).values();
  if (!main || !/\p{L}/u.test(main.word)) return { answers: [{ word: text }] };
  return { answers: [main, ...others], ...(note && { note }), ...(isOpen && { commas: taken }) };
}

/** The one reading of an entry: as its author has corrected it, or else by the grammar. */
export function partsOf(entry: Entry, language: Language): Parts {
  const { answers, note } = entry;
  const [main, ...others] = answers ?? [];
  return main ? { answers: [main, ...others], note } : readSpelling(entry, codeOf(language));
}

export function mainAnswerOf(entry: Entry, language: Language): Answer {
  return partsOf(entry, language).answers[0];
}

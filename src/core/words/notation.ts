// The signs and abbreviations that textbooks print around a word. A list often has those of its
// readers' language beside words of another, so they are not kept by language.

import { codeOf, FACTS, type Language } from "../languages/language.ts";

/** Stands for the language of a list that is still being read. It has the articles of all. */
export const ANY_LANGUAGE = "";

/** Of languages that have no file. */
const MORE_ARTICLES: Readonly<Record<Language, string>> = {
  el: "ο|η|το|οι|τα",
  no: "en|ei|et|å",
  ca: "els?|la|les|l'|una?",
};
const FEMININE_ARTICLES = new Map(
  "el:la un:una los:las le:la der:die ein:eine il:la lo:la uno:una o:a um:uma"
    .split(" ")
    .map((pair) => pair.split(":") as [string, string]),
);

/** None of these is a word. The others are tags only with a full stop, or after a comma. */
const SURE_TAG = "n?[mf](?:/f)?(?:pl)?|n|v|pl|sg|adj|adv";
const TAG = `(?:${SURE_TAG}|nt|v[ti]|vb|masc|neut|inv|irr|refl|prep|präp|[ck]onj|pron|subst|interj|Pl|Sg|Adj|Adv|м|ж|ср|мн)`;
const OBJECT =
  "(?:s(?:b|th|mb|mth|thg)(?:'s)?|s\\.(?:o|b|th)|q(?:n|c|ch|qn|qch|cn|cs|lcu|lco)|jm?d[mns]?|etw|algn|ng[nt])\\.?";
const CASE =
  "(?:[Aa]kk|[Aa]cc|[Dd]at|[Gg]en|[Aa]bl|[Ii]nf|[Ss]ubj|[Gg]er|-?ing|verb|noun|[ADG]\\b)";

/** Gender and word class at the end, "+ Akk.", and the objects that a verb takes. */
export const TAGS = new RegExp(
  `(?<=\\S )(?:(?:${SURE_TAG}|${TAG}\\.)\\.? ?){1,3}$|(?<=\\S ?)\\+ ?${CASE}.*|(?<!\\S)${OBJECT}(?:/${OBJECT})?(?!\\S)`,
  "gu",
);
/** All of a bracket, or of what stands between two commas: a tag, or an ending such as "-e" or "¨er". */
export const IS_TAG = new RegExp(
  `^(?:(?:${TAG}\\.? ?){1,3}|[Pp]l\\. .*|${OBJECT}|noun|verb|adjective|adverb|plural|[-–¨~].*|"-?(?:er?)?|\\+.*|e[nr]?|s)$`,
  "u",
);
/** In a bracket after a word, these belong to it: "listen (to)". */
export const PARTICLE =
  /^(?:to|of|for|on|in|at|with|about|up|off|out|from|de|à|a|en|con|di|da|auf|an|mit|von|zu|się|sig)$/;
/** A perfect tense, among a verb's forms. */
export const AUXILIARY = /^(?:hat|ist|heeft|is|har|er) \S+/;
/** "No, thanks" and "bien, gracias" are one answer each. */
export const REPLY =
  /^(?:yes|no|ja|nein|oui|non|s[íì]|nej|nee|sim|não|tak|nie|да|нет),|, (?:please|thanks|thank you|too|bitte|danke|merci|gracias|por favor|grazie|спасибо)$/i;
/** Other ways to write both genders: "Schüler*in", "étudiant·e". */
export const GENDER_SIGN = /(?<=\p{L}{3})[*:·_](?=(?:in|innen|[a-z]{0,3}e)\b)/gu;
/** Where a German verb comes apart: "an|rufen". */
export const SEPARABLE =
  /(?<=(?:^| )(?:ab|an|auf|aus|ein|fern|mit|nach|statt|teil|um|vor|weg|zu|zurück))[/|·](?=\p{Ll}{3,}n\b)/gu;

const ROMANCE = /^(?:es|fr|it|pt|ca|)$/;
const ENDING =
  /^-?(?:[aeoiã]s?|s|in(?:nen)?|[nlstvhr][ea]|i?ère|euse|ive|i?enne|[eo]nne|e(?:ll|tt|ss)e|t?ri(?:ce|z)|(?:es|or|an|on|in)a|essa)$/i;
/** What an ending takes the place of. */
const REPLACED =
  /(?:[oy](?=\/[aeio])|e(?=\/[ai])|os(?=\/as)|ão(?=\/ã)|x(?=\/se)|f(?=\/ve)|eur(?=\/rice)|([lnrs])(?=\/\1a))?\//i;

/** Without accents, which change from one form of a word to the next. */
export function bare(word: string): string {
  return word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** Whether what follows a word is the ending of its other gender. English has none: "in/on". */
export function isEnding(text: string, language: Language): boolean {
  return language !== "en" && ENDING.test(text);
}

/** In German an ending after a comma is a plural, which is only a note. */
export function isFeminineEnding(text: string, language: Language): boolean {
  return ROMANCE.test(language) ? ENDING.test(text) && !/^-?s$/.test(text) : text === "-in";
}

/** Of two forms of one word. */
export function isFeminine(form: string, language: Language): boolean {
  return (ROMANCE.test(language) ? /(?:[aeã]|triz)$/ : /..in$/).test(form);
}

/** "alto" and "a" make "alta". A longer ending begins with the letter where it joins: "joyeux", "euse". */
export function withEnding(word: string, written: string): string {
  const ending = written.replace("-", "");
  const joint = [...word].map(bare).lastIndexOf(bare(ending.charAt(0)));
  if (ending.length > 2 && joint > 0 && joint >= word.length - 4 && !/^(inn|ri)/.test(ending))
    return word.slice(0, joint) + ending;
  return `${word}/${ending}`
    .replace(/er\/r?e$/, "ère")
    .replace(REPLACED, "")
    .replace(/[áéíó](?=[ns]as?$)/, bare);
}

export function feminineOf(article: string, language: Language): string {
  if (language === "fr" && article === "un") return "une";
  return FEMININE_ARTICLES.get(article.toLowerCase()) ?? article;
}

const articles = new Map<Language, { alone: RegExp; leading: RegExp }>();

/** `leading` matches an article before its word. An elided one needs no space after it. */
export function articlesOf(language: Language): { alone: RegExp; leading: RegExp } {
  const code = codeOf(language);
  const known = articles.get(code);
  if (known) return known;
  const lists = (code ? [code] : [...Object.keys(FACTS), ...Object.keys(MORE_ARTICLES)]).flatMap(
    (each) => FACTS[each]?.articles || MORE_ARTICLES[each] || [],
  );
  const any = `(?:${lists.join("|").replaceAll("'", "['’]") || "(?!)"})`;
  const made = {
    alone: new RegExp(`^${any}(?: ?/ ?${any})?$`, "iu"),
    leading: new RegExp(`^${any}(?: +|(?<=['’]))(?=.*\\p{L}.*\\p{L})`, "iu"),
  };
  articles.set(code, made);
  return made;
}

import { FACTS, type Language } from "../languages/language.ts";
import { partsOf } from "./answers.ts";
import { ANY_LANGUAGE, articlesOf } from "./notation.ts";
import type { Entry, Pack } from "./pack.ts";

const WORD = /[\p{L}\p{M}]+/gu;
const SHORTEST_STEM = 3;
/** A longer hint would leave the board no room. It is shown whole with its word. */
const LONGEST_CLUE = 200;

/** Drops every accent, since inflection changes them: Haus and Häuser, træk and trak. */
function fold(word: string): string {
  const capitals = word.toUpperCase();
  if (/^[A-Z]*$/.test(capitals)) return capitals;
  return capitals.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("Æ", "A").replaceAll("Ł", "L");
}

const endingsByLanguage = new Map<Language, string[][]>();

function endingsOf(language: Language): string[][] {
  const endings =
    endingsByLanguage.get(language) ??
    (FACTS[language]?.endings ?? []).map((line) => line.replace("-", "").split(" "));
  endingsByLanguage.set(language, endings);
  return endings;
}

/** A last consonant may double before an ending, and GE- makes a German or Dutch participle. */
function isFormOf(word: string, other: string, language: Language): boolean {
  if (word === other) return true;
  const form = other.startsWith("GE") && !word.startsWith("GE") ? other.slice(2) : other;
  if (!form.startsWith(word.slice(0, SHORTEST_STEM))) return false;
  const stemsOf = (text: string, endings: readonly string[]): string[] =>
    endings
      .filter((ending) => text.endsWith(ending) && text.length - ending.length >= SHORTEST_STEM)
      .flatMap((ending) => {
        const stem = text.slice(0, text.length - ending.length);
        return ending && stem.at(-1) === stem.at(-2) ? [stem, stem.slice(0, -1)] : stem;
      });
  return endingsOf(language).some((endings) => {
    const stems = stemsOf(word, endings);
    return stemsOf(form, endings).some((stem) => stems.includes(stem));
  });
}

/** A clue that shares only some words with a phrase is fair: "Fun & Games" for BOARD GAMES. */
function maskAnswer(clue: string, answer: string, language: Language): string {
  const words = (answer.match(WORD) ?? []).map(fold);
  const inClue = (clue.match(WORD) ?? []).map(fold);
  const appears = (word: string): boolean =>
    inClue.some((other) => isFormOf(word, other, language));
  const joined = words.join("");
  const secrets = words.every(appears) ? words : [];
  if (secrets.length === 0 && !inClue.includes(joined)) return clue;
  return clue.replace(WORD, (written) => {
    const other = fold(written);
    const telling = other === joined || secrets.some((word) => isFormOf(word, other, language));
    return telling ? "___".slice(0, written.length) : written;
  });
}

/** Blanks out the entry's right answers and their regular inflections. */
export function maskClue(clue: string, entry: Entry, language: Language): string {
  if (!clue) return clue;
  const { answers } = partsOf(entry, language);
  return answers.reduce((masked, { word }) => maskAnswer(masked, word, language), clue);
}

/** A clue of which masking leaves only blanks, or "the ___", is none. */
function whatIsLeft(clue: string, entry: Entry, language: Language): string {
  const masked = maskClue(clue, entry, language);
  if (masked === clue) return clue;
  const rest = masked.match(/[\p{L}\p{N}\p{S}]+['’]?/gu) ?? [];
  return rest.every((word) => articlesOf(ANY_LANGUAGE).alone.test(word)) ? "" : masked;
}

/** An entry's hint and category as a player sees them before the word is out. */
export function cluesOf(entry: Entry, language: Language): { hint: string; category: string } {
  const { hint = "", category = "", unmasked } = entry;
  const space = hint.lastIndexOf(" ", LONGEST_CLUE - 1);
  const end = space > LONGEST_CLUE / 2 ? space : LONGEST_CLUE - 1;
  const short = hint.length > LONGEST_CLUE ? `${hint.slice(0, end)}…` : hint;
  const shown = unmasked ? short : whatIsLeft(short, entry, language);
  return {
    // A pack of version 1 has its hints masked already.
    hint: /[\p{L}\p{N}\p{S}]/u.test(shown) ? shown : "",
    category: whatIsLeft(category, entry, language),
  };
}

/** A gap that tells neither its word's length nor where it has an apostrophe or a hyphen. */
export function withPlainGaps(hint: string): string {
  return hint.replace(/_+(?:['’-]_+)*/g, "___");
}

/** The pack's name, or nothing if it gives one of its words away. */
export function discreetName({ name, language, entries }: Pack): string {
  return entries.some((entry) => maskClue(name, entry, language) !== name) ? "" : name;
}

export function withoutClue({ language, entries }: Pack): string[] {
  return entries.filter((entry) => !cluesOf(entry, language).hint).map(({ text }) => text);
}

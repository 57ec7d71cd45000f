import { FACTS, type Language } from "../languages/language.ts";
import { splitHeadword } from "./headword.ts";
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

/**
 * Blanks out the entry and its regular inflections. A clue that shares only some words with a
 * phrase is fair ("Fun & Games" for BOARD MATCHES) and stays as it is.
 */
export function maskClue(clue: string, text: string, language: Language): string {
  const words = (splitHeadword(text, language).word.match(WORD) ?? []).map(fold);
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

/** An entry's hint and category as a player sees them before the word is out. */
export function cluesOf(
  { text, hint = "", category = "", unmasked }: Entry,
  language: Language,
): { hint: string; category: string } {
  const space = hint.lastIndexOf(" ", LONGEST_CLUE - 1);
  const end = space > LONGEST_CLUE / 2 ? space : LONGEST_CLUE - 1;
  const short = hint.length > LONGEST_CLUE ? `${hint.slice(0, end)}…` : hint;
  return {
    hint: unmasked || !hint ? short : maskClue(short, text, language),
    category: category && maskClue(category, text, language),
  };
}

/** The pack's name, or nothing if it gives one of its words away. */
export function discreetName({ name, language, entries }: Pack): string {
  return entries.some(({ text }) => maskClue(name, text, language) !== name) ? "" : name;
}

/** A hint of which masking has left only blanks is none. */
export function saysAnything(hint: string): boolean {
  return /[\p{L}\p{N}\p{S}]/u.test(hint);
}

export function withoutClue({ language, entries }: Pack): string[] {
  return entries
    .filter((entry) => !saysAnything(cluesOf(entry, language).hint))
    .map(({ text }) => text);
}

import { normalise } from "../core/letters.ts";

const WORD = /[\p{L}\p{M}]+/gu;
/** They stand before a word in vocabulary lists, and are no part of the secret. */
const PARTICLES = /^(A|AN|THE|TO|DER|DIE|DAS|EINE?|SICH|ZU|EN|ET|AT|SIG)$/;
const ENDING = /^(E?[SDNRT]?|ING|E?ST|E?TE|TEN|E[RN]E|ERN|ERNE|EDE|I?E[SDR]|LY)$/;
/** Two words that begin with this many of the same letters count as forms of one word. */
const SHARED_START = 6;

/** Drops every accent, since inflection changes them: Haus and Häuser, træk and trak. */
function fold(word: string): string {
  const capitals = word.toUpperCase();
  return /^[A-Z]*$/.test(capitals) ? capitals : normalise(capitals.replaceAll("Æ", "A"), "en");
}

function isFormOf(word: string, other: string): boolean {
  if (other === word) return true;
  if (word.length < 3) return false;
  if (word.length > 3 && other.includes(word)) return true;
  if (word.length >= SHARED_START && other.startsWith(word.slice(0, SHARED_START))) return true;
  const stem = word.replace(/(?<=...)(IES|ING|E[NDRS]?|[YS])$/, "").replace(/(?<=..)(.)\1$/, "$1");
  // GE- makes a German participle. A last consonant may double before an ending: run, running.
  return [other, other.replace(/^GE/, "")].some((form) => {
    if (!form.startsWith(stem)) return false;
    const rest = form.slice(stem.length);
    return ENDING.test(rest) || (rest.charAt(0) === stem.at(-1) && ENDING.test(rest.slice(1)));
  });
}

/**
 * Blanks out the entry and its regular inflections in a hint or category. A clue that shares only
 * some words with a phrase is fair ("Fun & Games" for BOARD GAMES) and stays as it is. The result
 * is never longer than the clue.
 */
export function maskClue(clue: string, text: string): string {
  const all = (text.match(WORD) ?? []).map(fold);
  const meant = all.filter((word) => !PARTICLES.test(word));
  const words = meant.length > 0 ? meant : all;
  const inClue = (clue.match(WORD) ?? []).map(fold);
  const appears = (word: string): boolean => inClue.some((other) => isFormOf(word, other));
  const joined = words.join("");
  const secrets = words.every(appears) ? words : [];
  if (secrets.length === 0 && !inClue.includes(joined)) return clue;
  return clue.replace(WORD, (written) => {
    const other = fold(written);
    const telling = other === joined || secrets.some((word) => isFormOf(word, other));
    return telling ? "___".slice(0, written.length) : written;
  });
}

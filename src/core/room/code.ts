import { pick, type Random } from "../random.ts";

/** No vowels, so a code spells no word, and no two characters that look alike. */
const ALPHABET = [..."BCDFGHJKMNPRTVWX3479"];
const CODE_LENGTH = 5;

export function drawCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(ALPHABET, random)).join("");
}

/** Reads a code as people type it, in either case and with spaces, or out of a pasted link. */
export function parseCode(text: string): string | null {
  const typed = /\/r\/([^/?#\s]+)/.exec(text)?.[1] ?? text;
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  const valid = code.length === CODE_LENGTH && [...code].every((sign) => ALPHABET.includes(sign));
  return valid ? code : null;
}

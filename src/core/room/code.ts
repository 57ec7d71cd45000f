import { pick, type Random } from "../base/random.ts";

/** No vowels, so a code spells no word, and no two characters that look alike. */
const ALPHABET = [..."BCDFGHJKMNPRTVWX3479"];
/** By the first part of their routes. The length of a code tells what it is for. */
const LENGTHS = { r: 5, h: 6, l: 7 };
export type CodeKind = keyof typeof LENGTHS;

export function drawCode(random: Random, kind: CodeKind = "r"): string {
  return Array.from({ length: LENGTHS[kind] }, () => pick(ALPHABET, random)).join("");
}

/** The route that a code of any kind leads to. */
export function routeOfCode(text: string): string | null {
  const kind = (Object.keys(LENGTHS) as CodeKind[]).find((each) => parseCode(text, each));
  return kind ? `/${kind}/${parseCode(text, kind)}` : null;
}

/** Reads a code as people type it, in either case and with spaces, or out of a pasted link. */
export function parseCode(text: string, kind: CodeKind = "r"): string | null {
  const typed = new RegExp(`/${kind}/([^/?#\\s]+)`).exec(text)?.[1] ?? text;
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  const valid = code.length === LENGTHS[kind] && [...code].every((sign) => ALPHABET.includes(sign));
  return valid ? code : null;
}

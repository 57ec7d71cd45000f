import { pick, type Random } from "../base/random.ts";

/** No vowels, and no two characters that look alike. */
const ALPHABET = [..."BCDFGHJKMNPRTVWX3479"];
/** By the first part of their routes. The length of a code tells what it is for. */
const PAGES = { r: 5, h: 6, l: 7, c: 8, a: 11 };
/** These let a device act as a person, and so are too long to be found by trying. */
const SECRETS = { pairing: 10, recovery: 20 };
/** These give a person a pupil's or a teacher's place in a class. A child has to type the first. */
const PASSES = { card: 9, teacher: 12 };
const LENGTHS = { ...PAGES, ...SECRETS, ...PASSES };
export type CodeKind = keyof typeof PAGES;
export type SecretKind = keyof typeof SECRETS;
export type PassKind = keyof typeof PASSES;
type Kind = keyof typeof LENGTHS;

/** Among letters, 3, 4 and V pass for E, A and U, and would let a code spell a word. */
const STANDS_FOR_VOWEL = /[A-Z79][34V]+[A-Z79]/;
/** What is rude without a vowel, in any of the ten languages. */
const RUDE_LETTERS = `
  WTF GTF FCK FKN FKK MFK CNT KNT DCK CCK TWT WNK BTC PRN PRK CRP DMN KKK XXX NGR NGG FGT FGG RTD WHR
  FCH HDP MRD PTN PTM FDP NTM TMR VTN VFF VFC KRW HWD JPR JBC GVD KKR KNK TRT JVL`
  .trim()
  .split(/\s+/);

export function spellsSomething(code: string): boolean {
  const read = code.replaceAll("7", "T").replaceAll("9", "G");
  return STANDS_FOR_VOWEL.test(code) || RUDE_LETTERS.some((letters) => read.includes(letters));
}

export function drawCode(random: Random, kind: Kind = "r"): string {
  for (;;) {
    const code = Array.from({ length: LENGTHS[kind] }, () => pick(ALPHABET, random)).join("");
    if (!spellsSomething(code)) return code;
  }
}

/** The route that the code of a room, a homework, a league, a class or an arena leads to. */
export function routeOfCode(text: string): string | null {
  const kind = (Object.keys(PAGES) as CodeKind[]).find((each) => parseCode(text, each));
  return kind ? `/${kind}/${parseCode(text, kind)}` : null;
}

/** Reads a code as people type it, in either case and with spaces, or out of a pasted link. */
export function parseCode(text: string, kind: Kind = "r"): string | null {
  const typed = new RegExp(`(?:/${kind}/|#code=)([^/?#\\s]+)`).exec(text)?.[1] ?? text;
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  const valid = code.length === LENGTHS[kind] && [...code].every((sign) => ALPHABET.includes(sign));
  return valid ? code : null;
}

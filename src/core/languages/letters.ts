import type { Language } from "./language.ts";
import { codeOf, FACTS, isOfScript } from "./language.ts";

export const WORD_LENGTHS = [4, 5, 6, 7, 8] as const;
export const DEFAULT_WORD_LENGTH = 5;

/** Letters that Unicode does not decompose, for languages that have no key for them. */
const FOLDED: Record<string, string> = {
  ẞ: "SS",
  Æ: "AE",
  Œ: "OE",
  Ø: "O",
  Ł: "L",
  Đ: "D",
  Ĳ: "IJ",
};

export function hasKey(character: string, language: Language): boolean {
  const keys = FACTS[language]?.keys;
  if (character.length !== 1) return false;
  return keys ? keys.some((row) => row.includes(character)) : isOfScript(character, language);
}

const KEYS_IN_A_ROW = 11;

/** The rows of the keyboard. A pack's own letters go below the Latin ones, if it is in that script. */
export function keysOf(language: Language): readonly string[] {
  const known = FACTS[language]?.keys;
  if (known) return known;
  const latin = hasKey("A", language) ? keysOf("en") : [];
  const own = [...language.slice(3)].filter((letter) => !hasKey(letter, "en"));
  const rows = Math.max(latin.length > 0 ? 0 : 3, Math.ceil(own.length / KEYS_IN_A_ROW));
  const edge = (row: number): number => Math.ceil((row * own.length) / rows);
  const added = Array.from({ length: rows }, (_, row) =>
    own.slice(edge(row), edge(row + 1)).join(""),
  );
  return [...latin, ...added].filter(Boolean);
}

/** True for a letter of any script, whether or not it has a key. */
export function isLetter(character: string): boolean {
  return /^\p{L}$/u.test(character);
}

export function isSpellable(word: string, language: Language): boolean {
  return [...word].every((character) => hasKey(character, language));
}

/**
 * Capitals in NFC. The language's own letters stay, ß becomes SS, other Latin accents fold to the
 * base letter, and everything else is left alone. The device's locale plays no part.
 */
export function normalise(text: string, language: Language): string {
  if (!FACTS[language]) {
    // Turkish has two I's, and Greek capitals drop their accents. A mark left over is one of stress.
    const capitals = text.toLocaleUpperCase(codeOf(language)).normalize("NFC");
    return capitals
      .replace(/\p{Script=Greek}/gu, (letter) => letter.normalize("NFD"))
      .replace(/\p{M}/gu, "");
  }
  return text
    .toUpperCase()
    .normalize("NFC")
    .replace(/\p{Script=Latin}\p{M}*/gu, (letter) => {
      const base = letter.charAt(0);
      if (hasKey(base, language)) return base;
      const bare = letter.normalize("NFD").replace(/\p{M}/gu, "");
      return hasKey(bare, language) ? bare : (FOLDED[bare] ?? bare);
    });
}

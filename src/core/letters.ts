export const LANGUAGES = ["en", "de", "da"] as const;
export type Language = (typeof LANGUAGES)[number];

export const WORD_LENGTHS = [4, 5, 6, 7, 8] as const;
export const DEFAULT_WORD_LENGTH = 5;

/** Every letter here is one UTF-16 unit, so a normalised word can be indexed like an array. */
export const KEYBOARDS: Record<Language, readonly [string, string, string]> = {
  en: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  de: ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"],
  da: ["QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"],
};

/** Letters that Unicode does not decompose, for languages that have no key for them. */
const FOLDED: Record<string, string> = { ẞ: "SS", Æ: "AE", Œ: "OE", Ø: "O", Ł: "L", Đ: "D" };

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

export function hasKey(character: string, language: Language): boolean {
  return character.length === 1 && KEYBOARDS[language].some((row) => row.includes(character));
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

import fc from "fast-check";
import { expect, test } from "vitest";
import { FACTS, isLanguage, LANGUAGES } from "./language.ts";
import { isLetter, isSpellable, normalise } from "./letters.ts";

test.each([
  ["ß is two tiles", "de", "Straße", "STRASSE"],
  ["so is the capital ẞ", "de", "STRAẞE", "STRASSE"],
  ["umlauts are German letters", "de", "äöü", "ÄÖÜ"],
  ["a dead key and its letter are one tile", "de", "Ka\u0308se", "KÄSE"],
  ["Æ, Ø and Å are Danish letters", "da", "æøa\u030A", "ÆØÅ"],
  ["an umlaut folds in Danish", "da", "Müsli", "MUSLI"],
  ["an accent on Ø folds to Ø", "da", "ǿ", "Ø"],
  ["Danish letters fold in English", "en", "Ærø Å", "AERO A"],
  ["an accent folds", "en", "Café", "CAFE"],
  ["a ligature opens", "en", "ﬁn œuf", "FIN OEUF"],
  ["each Turkish i is I", "en", "iıİ", "III"],
  ["digits and signs stay", "en", "Low-Level 9000!", "LOW-LEVEL 9000!"],
  ["other scripts keep their accents", "en", "йод", "ЙОД"],
])("%s", (_, language, text, expected) => {
  expect(normalise(text, language)).toBe(expected);
});

test.each([
  ["en", ""],
  ["de", "ÄÖÜ"],
  ["da", "ÅÆØ"],
])("the %s keyboard has each of its letters once", (language, own) => {
  const keys = [...FACTS[language].keys.join("")].sort().join("");
  expect(keys).toBe(`ABCDEFGHIJKLMNOPQRSTUVWXYZ${own}`);
  expect(normalise(keys.toLowerCase(), language)).toBe(keys);
});

test("a word is spellable only on a keyboard that has all its letters", () => {
  expect(LANGUAGES.filter((language) => isSpellable("SØRGE", language))).toEqual(["da"]);
  expect(isSpellable("TWO UP", "en")).toBe(false);
});

test("letters of any script are told from signs, and languages from other values", () => {
  expect([..."aЖ中9-😀"].filter(isLetter).join("")).toBe("aЖ中");
  expect(["da", "el:ΑΒ", "el:ab", "x", "EN", null].filter(isLanguage)).toEqual(["da", "el:ΑΒ"]);
});

test("a game from before its language had a file stays readable, with the keys that it had", () => {
  expect(isLanguage("sv:ABÉ")).toBe(true);
  expect(normalise("abbé", "sv:ABÉ")).toBe("ABBÉ");
});

test("composed and decomposed text normalise alike, and a second pass changes nothing", () => {
  const unit = fc.integer({ min: 0x20, max: 0x17f }).map((code) => String.fromCharCode(code));
  const property = fc.property(
    fc.string({ unit }),
    fc.constantFrom(...LANGUAGES),
    (text, language) => {
      const once = normalise(text, language);
      expect(normalise(text.normalize("NFD"), language)).toBe(once);
      expect(normalise(once, language)).toBe(once);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.ts";
import { keysOf } from "../../languages/letters.ts";
import { languageOfPlay } from "../../words/keys.ts";
import { spellOut } from "./bots/spell-out.ts";
import { followsHardMode } from "./hard-mode.ts";
import { markGuess } from "./marks.ts";
import { lettersToGuess, secretsOf } from "./secret.ts";

test.each([
  ["fr", "la pomme de terre", "POMMEDETERRE", "la _____ __ _____"],
  ["fr", "l'œuf", "OEUF", "l'____"],
  ["es", "la piña", "PIÑA", "la ____"],
  ["es", "el azúcar", "AZUCAR", "el ______"],
  ["es", "alto/a", "ALTO", "____"],
  ["es", "la", "LA", "__"],
  ["de", "der Stuhl, die Stühle", "STUHL", "der _____"],
  ["de", "die Küche (-n)", "KÜCHE", "die _____"],
  ["de", "Dienstag", "DIENSTAG", "________"],
  ["en", "catch-22", "CATCH", "_____-22"],
  ["en", "don't", "DONT", "___'_"],
  ["sv", "ett äpple", "ÄPPLE", "ett _____"],
  ["nl", "ĳs", "IJS", "___"],
  ["pl", "żółw", "ŻÓŁW", "____"],
  ["tr", "ışık iyi", "IŞIKİYİ", "____ ___"],
  ["el", "σκύλος", "ΣΚΥΛΟΣ", "______"],
  ["uk", "м'ясо́ й ї", "МЯСОЙЇ", "_'___ _ _"],
])("in %s, %s is %s", (language, text, word, shape) => {
  expect(lettersToGuess({ text }, language)).toEqual({ word, shape });
});

test("one letter is too few, and seventeen are too many", () => {
  const lengths = [1, 2, 16, 17].filter((length) =>
    lettersToGuess({ text: "x".repeat(length) }, "en"),
  );
  expect(lengths).toEqual([2, 16]);
});

test("words that differ only in their article both play", () => {
  const entries = [
    { text: "der See", hint: "lake" },
    { text: "die See", hint: "the wide See" },
  ];
  expect(secretsOf({ language: "de", entries })).toEqual([
    { word: "SEE", shape: "der ___", spelling: "der See", hint: "lake", meaning: "lake" },
    {
      word: "SEE",
      shape: "die ___",
      spelling: "die See",
      hint: "the wide ___",
      meaning: "the wide See",
    },
  ]);
});

test.each([
  ["el", ["γάτα", "ψάρι"], ["ΑΓ", "ΙΡ", "ΤΨ"]],
  ["tr", ["ağaç", "iyi"], ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM", "ÇĞİ"]],
])("the keys of a pack in %s come from its letters", (language, texts, keys) => {
  expect(keysOf(languageOfPlay({ language, entries: texts.map((text) => ({ text })) }))).toEqual(
    keys,
  );
});

test.each(["TE", "PIÑA", "POMMEDETERRE", "ELECTRODOMESTICO"])(
  "a bot works out %s with no list, also in hard mode",
  (word) => {
    const random = seededRandom(word);
    const solves = () => {
      const rows = [];
      while (rows.length < 10) {
        const { guess } = spellOut(
          { rows, length: word.length },
          keysOf("es").join(""),
          new Set(),
          "hard",
          random,
        );
        expect(followsHardMode(rows, guess)).toBe(true);
        if (guess === word) return true;
        rows.push({ guess, marks: markGuess(word, guess) });
      }
      return false;
    };
    expect(Array.from({ length: 20 }, solves).filter(Boolean).length).toBeGreaterThan(
      word.length > 2 ? 10 : 0,
    );
  },
);

import { beforeAll, describe, expect, test } from "vitest";
import {
  hasKey,
  isLetter,
  isSpellable,
  LANGUAGES,
  normalise,
  WORD_LENGTHS,
} from "../../src/core/letters.ts";
import {
  loadBlocked,
  loadDefinition,
  loadLexicon,
  loadPhrases,
} from "../../src/core/words/files.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { buildWords } from "./build.ts";
import { readContent } from "./inputs.ts";

const MINIMUMS = {
  en: { guesses: 12_500, answers: 1_900, otherAnswers: 500, phrases: 600, categories: 14 },
  de: { guesses: 7_000, answers: 1_000, otherAnswers: 300, phrases: 200, categories: 8 },
  da: { guesses: 9_000, answers: 1_000, otherAnswers: 300, phrases: 200, categories: 8 },
};

const duplicates = (items) => items.toSorted().filter((item, at, all) => item === all[at - 1]);

beforeAll(buildWords);

describe.each(LANGUAGES)("%s", (language) => {
  const minimum = MINIMUMS[language];
  const misfits = (words, lengths) =>
    words.filter((word) => !lengths.includes(word.length) || !isSpellable(word, language));

  describe.each(WORD_LENGTHS)("words of %i letters", (length) => {
    test("are enough, and can all be typed", async () => {
      const { answers, guesses } = await loadLexicon(readWordFile, language, length);
      expect(answers.length).toBeGreaterThanOrEqual(
        length === 5 ? minimum.answers : minimum.otherAnswers,
      );
      expect(guesses.size).toBeGreaterThanOrEqual(length === 5 ? minimum.guesses : 2_500);
      expect(misfits([...guesses], [length])).toEqual([]);
    });

    test("have the answers of the content file, none of them blocked", async () => {
      const { answers } = await loadLexicon(readWordFile, language, length);
      const blocked = await loadBlocked(readWordFile, language);
      expect(answers).toEqual(readContent(`${language}/answers-${length}.txt`).sort());
      expect(answers.filter((word) => blocked.has(word))).toEqual([]);
    });
  });

  test.each(["additions", "blocked"])("%s.txt holds playable words, each once", (name) => {
    const words = readContent(`${language}/${name}.txt`);
    expect(words).not.toEqual([]);
    expect(misfits(words, WORD_LENGTHS)).toEqual([]);
    expect(duplicates(words)).toEqual([]);
  });

  describe("phrases", () => {
    let phrases = [];
    let texts = [];
    const wordsOf = (text) => text.match(/\p{L}+/gu) ?? [];

    beforeAll(async () => {
      phrases = await loadPhrases(readWordFile, language);
      texts = phrases.map(({ text }) => normalise(text, language));
    });

    test("are enough, each in a category and each once", () => {
      const categories = new Set(phrases.map(({ category }) => category));
      expect(phrases.length).toBeGreaterThanOrEqual(minimum.phrases);
      expect(categories.size).toBeGreaterThanOrEqual(minimum.categories);
      expect(categories).not.toContain("");
      expect(duplicates(texts.map((text) => wordsOf(text).join("")))).toEqual([]);
    });

    test("can all be won", () => {
      const isWinnable = (text) => {
        const letters = [...text].filter(isLetter);
        return letters.length > 0 && letters.every((letter) => hasKey(letter, language));
      };
      expect(texts.filter((text) => !isWinnable(text))).toEqual([]);
    });

    test("fit the board: 48 characters, and 14 between spaces", () => {
      expect(texts.filter((text) => text.length > 48 || /\S{15}/.test(text))).toEqual([]);
    });

    test("hold no blocked word", async () => {
      const blocked = await loadBlocked(readWordFile, language);
      expect(texts.filter((text) => wordsOf(text).some((word) => blocked.has(word)))).toEqual([]);
    });
  });
});

test.each([
  ["en", "a newer word", "COVID", true],
  ["en", "a British spelling", "COLOUR", true],
  ["en", "a name", "LONDON", false],
  ["de", "an inflected form", "HÄUSER", true],
  ["de", "ß as SS", "STRASSE", true],
  ["de", "a form that only begins compounds", "ZEITUNGS", false],
  ["de", "an abbreviation in capitals", "UNHCR", false],
  ["de", "an abbreviation in lower case", "HTTP", false],
  ["da", "a form with a doubled consonant", "KATTEN", true],
  ["da", "é as E", "CAFEEN", true],
  ["da", "the doubled consonant alone", "KATT", false],
  ["da", "a name", "ODENSE", false],
  ["da", "an abbreviation in lower case", "HTML", false],
])("%s guesses, %s: %s is accepted: %s", async (language, _, word, accepted) => {
  const { guesses } = await loadLexicon(readWordFile, language, word.length);
  expect(guesses.has(word)).toBe(accepted);
});

describe("English definitions", () => {
  test.each(WORD_LENGTHS)("cover every answer of %i letters", async (length) => {
    const { answers } = await loadLexicon(readWordFile, "en", length);
    const lacking = [];
    for (const word of answers) {
      const definition = await loadDefinition(readWordFile, word);
      if (!/^\([a-z]+\) \S/.test(definition ?? "")) lacking.push(word);
    }
    expect(lacking).toEqual([]);
  });

  test("of our own are all for answers, each once", () => {
    const answers = new Set(WORD_LENGTHS.flatMap((n) => readContent(`en/answers-${n}.txt`)));
    const words = readContent("en/definitions.txt").map((line) => line.split("\t")[0]);
    expect(words.filter((word) => !answers.has(word))).toEqual([]);
    expect(duplicates(words)).toEqual([]);
  });
});

test.each([
  ["en/guesses.LICENSE.txt", "Kevin Atkinson"],
  ["en/definitions/LICENSE.txt", "Princeton University"],
  ["de/guesses-igerman.LICENSE.txt", "GNU GENERAL PUBLIC LICENSE"],
  ["de/guesses-extra.LICENSE.txt", "Attribution-ShareAlike"],
  ["da/guesses.LICENSE.txt", "MOZILLA PUBLIC LICENSE"],
  ["font.LICENSE.txt", "SIL OPEN FONT LICENSE"],
])("%s is built", async (path, credit) => {
  expect(await readWordFile(path)).toContain(credit);
});

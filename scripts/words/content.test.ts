import { beforeAll, describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/core/languages/language.ts";
import {
  hasKey,
  isLetter,
  keysOf,
  normalise,
  WORD_LENGTHS,
} from "../../src/core/languages/letters.ts";
import { MAX_PLAYERS } from "../../src/core/room/limits.ts";
import { MAX_NAME_LENGTH } from "../../src/core/room/names.ts";
import {
  loadBlocked,
  loadDefinition,
  loadLexicon,
  loadNicknames,
} from "../../src/core/words/files.ts";
import { loadPhrases } from "../../src/core/words/phrases.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { readContent } from "./inputs.ts";

const MINIMUMS = {
  en: { guesses: 12_500, answers: 1_900, otherAnswers: 500, phrases: 1_500, categories: 20 },
  de: { guesses: 7_000, answers: 1_000, otherAnswers: 300, phrases: 200, categories: 8 },
  da: { guesses: 9_000, answers: 1_000, otherAnswers: 300, phrases: 200, categories: 8 },
};

const LEAST = { guesses: 5_000, answers: 600, otherAnswers: 200, phrases: 250, categories: 8 };

const duplicates = (items) => items.toSorted().filter((item, at, all) => item === all[at - 1]);

describe.each(LANGUAGES)("%s", (language) => {
  const minimum = MINIMUMS[language] ?? LEAST;
  const typed = (word) => normalise(word, language);
  const keys = new RegExp(`^[${keysOf(language).join("")}]+$`);
  const misfits = (words, lengths) =>
    words.filter((word) => !lengths.includes(word.length) || !keys.test(word));

  describe.each(WORD_LENGTHS)("words of %i letters", (length) => {
    test("are enough, and can all be typed", async () => {
      const { answers, guesses } = await loadLexicon(readWordFile, language, length);
      expect(answers.length).toBeGreaterThanOrEqual(
        length === 5 ? minimum.answers : minimum.otherAnswers,
      );
      expect(guesses.size).toBeGreaterThanOrEqual(length === 5 ? minimum.guesses : 1_500);
      expect(misfits([...guesses], [length])).toEqual([]);
    });

    test("have the answers of the content file, none of them blocked", async () => {
      const { answers, spellings } = await loadLexicon(readWordFile, language, length);
      const blocked = await loadBlocked(readWordFile, language);
      expect(answers.map((word) => spellings.get(word) ?? word)).toEqual(
        readContent(`${language}/answers-${length}.txt`).sort(),
      );
      expect(duplicates(answers)).toEqual([]);
      expect(answers.filter((word) => blocked.has(word))).toEqual([]);
    });
  });

  test.each(["additions", "blocked"])("%s.txt holds playable words, each once", (name) => {
    const words = readContent(`${language}/${name}.txt`);
    expect(words).not.toEqual([]);
    expect(misfits(words, WORD_LENGTHS)).toEqual([]);
    expect(duplicates(words)).toEqual([]);
  });

  test("adds no blocked word to the guesses", async () => {
    const blocked = await loadBlocked(readWordFile, language);
    const additions = readContent(`${language}/additions.txt`).map(typed);
    expect(additions.filter((word) => blocked.has(word))).toEqual([]);
  });

  test.each(WORD_LENGTHS)("has enough easy words of %i letters, all of them answers", (length) => {
    const easy = readContent(`${language}/easy.txt`).filter(
      (word) => typed(word).length === length,
    );
    const answers = new Set(readContent(`${language}/answers-${length}.txt`));
    expect(new Set(easy).size).toBeGreaterThanOrEqual(length === 5 ? 300 : 100);
    expect(easy.filter((word) => !answers.has(word))).toEqual([]);
    expect(easy.filter((word) => ["DUCHY", "BERYL", "PIETY"].includes(word))).toEqual([]);
  });

  test("lists as real names only words that are blocked", () => {
    const blocked = readContent(`${language}/blocked.txt`);
    expect(readContent(`${language}/names.txt`).filter((name) => !blocked.includes(name))).toEqual(
      [],
    );
  });

  test("has a nickname for each player of a full room, none of them rude", async () => {
    const nicknames = await loadNicknames(readWordFile, language);
    const blocked = await loadBlocked(readWordFile, language);
    const isFit = (name) =>
      name.length <= MAX_NAME_LENGTH && !name.split(" ").some((word) => blocked.has(typed(word)));
    expect(new Set(nicknames).size).toBeGreaterThanOrEqual(MAX_PLAYERS);
    expect(nicknames.filter((name) => !isFit(name))).toEqual([]);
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

    test("have a sample with every category", async () => {
      const categoriesOf = (some) => new Set(some.map(({ category }) => category));
      expect(categoriesOf(await loadPhrases(readWordFile, language, true))).toEqual(
        categoriesOf(phrases),
      );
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
  ["en", "a month", "APRIL", true],
  ["en", "a nationality", "IRISH", true],
  ["en", "a weekday", "MONDAY", true],
  ["es", "a conjugated verb", "COMEMOS", true],
  ["es", "Ñ as a letter of its own", "NINOS", false],
  ["fr", "a form behind a long flag", "MANGEONS", true],
  ["fr", "Œ as OE", "COEURS", true],
  ["it", "a plural", "GATTI", true],
  ["nl", "Ĳ as IJ", "RIJDEN", true],
  ["pt", "Ç as C", "CANCOES", true],
  ["sv", "a definite form", "HÄSTEN", true],
  ["pl", "a declined noun", "KSIĄŻKĄ", true],
  ["pl", "a name", "GDAŃSK", false],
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

test("German bots have nouns to play, and no names", async () => {
  const { plain, guesses } = await loadLexicon(readWordFile, "de", 6);
  const words = ["BERLIN", "GOETHE", "THOMAS", "HÄUSER"];
  expect(words.filter((word) => guesses.has(word))).toEqual(words);
  expect(words.filter((word) => plain.includes(word))).toEqual(["HÄUSER"]);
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
  ["fr/guesses.LICENSE.txt", "Mozilla Public License Version 2.0"],
  ["sv/guesses.LICENSE.txt", "GNU GENERAL PUBLIC LICENSE"],
  ["font.LICENSE.txt", "SIL OPEN FONT LICENSE"],
])("%s is built", async (path, credit) => {
  expect(await readWordFile(path)).toContain(credit);
});

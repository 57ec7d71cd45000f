import fc from "fast-check";
import { expect, test } from "vitest";
import { markGuess } from "../core/games/doedle/marks.ts";
import { MAX_LENGTH, patternOf, patternOfMarks } from "../core/games/doedle/pattern.ts";
import { createDictionary } from "./dictionary.ts";
import { buildTable } from "./table.ts";
import { anyWords, SEED } from "./testing/words.ts";

test.each([
  { name: "many repeats", letters: "ABÄ" },
  { name: "many different letters", letters: "ABCDEFGHÄÅÆЖ" },
])("the table and patternOf agree with markGuess at every length: $name", ({ letters }) => {
  const lists = fc
    .integer({ min: 3, max: MAX_LENGTH })
    .chain((length) => fc.tuple(anyWords(length, 1, 19, letters), anyWords(length, 1, 6, letters)));
  fc.assert(
    fc.property(lists, ([others, answers]) => {
      const guesses = [...others, ...answers];
      const { cells, stride } = buildTable(createDictionary(guesses), answers);
      answers.forEach((answer, line) => {
        const expected = guesses.map((guess) => patternOfMarks(markGuess(answer, guess)));
        expect(guesses.map((_, index) => cells[line * stride + index])).toEqual(expected);
        expect(guesses.map((guess) => patternOf(answer, guess))).toEqual(expected);
      });
    }),
    { seed: SEED, numRuns: 150 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { findHardModeBreach, followsHardMode } from "./hard-mode.ts";
import { markGuess } from "./marks.ts";

const rowsOf = (answer, guesses) =>
  guesses.map((guess) => ({ guess, marks: markGuess(answer, guess) }));
const keep = (letter, position) => ({ refused: "keep-letter", letter, position });
const use = (letter, count) => ({ refused: "use-letter", letter, count });

test.each([
  ["the first guess is free", "CRANE", [], "MOIST", null],
  ["a green must stay", "CRANE", ["CLOUD"], "MUSIC", keep("C", 1)],
  ["a yellow must be used", "CRANE", ["MUSIC"], "BRAVE", use("C", 1)],
  ["a green and a yellow need two", "CYNIC", ["CECUM"], "CANDY", use("C", 2)],
  ["two yellows need two", "ERASE", ["SPEED"], "STONE", use("E", 2)],
  ["a grey copy adds no demand", "THOSE", ["GEESE"], "HOUSE", null],
  ["one copy seen in two rows is one copy", "CRANE", ["MUSIC", "CLOUD"], "CHAIR", null],
  ["an older row still counts", "CRANE", ["CLOUD", "BRAVE"], "GRAPE", keep("C", 1)],
  ["a grey letter may come back", "CRANE", ["CLOUD"], "COULD", null],
  ["a yellow may stay where it was", "CRANE", ["MUSIC"], "TOPIC", null],
  ["Ø does not stand in for O", "SORTE", ["KOLDT"], "TØRST", keep("O", 2)],
  ["either case", "crane", ["cloud"], "Chair", null],
])("%s", (_, answer, guesses, guess, breach) => {
  const rows = rowsOf(answer, guesses);
  expect(findHardModeBreach(rows, guess)).toEqual(breach);
  expect(followsHardMode(rows, guess)).toBe(breach === null);
});

test("the answer is always allowed, whatever was guessed before", () => {
  const word = fc.string({ unit: fc.constantFrom(..."ABCD"), minLength: 5, maxLength: 5 });
  const property = fc.property(word, fc.array(word), (answer, guesses) => {
    expect(followsHardMode(rowsOf(answer, guesses), answer)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

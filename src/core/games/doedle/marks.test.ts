import fc from "fast-check";
import { expect, test } from "vitest";
import { marksOf } from "../../testing/words.ts";
import { bestMarks, markGuess } from "./marks.ts";

test.each([
  ["the word itself", "CRANE", "CRANE", "GGGGG"],
  ["no letter in common", "CRANE", "MOIST", "-----"],
  ["an anagram", "LEAST", "STALE", "YYGYY"],
  ["a later green takes the only copy", "THOSE", "GEESE", "---GG"],
  ["a green leaves none for an earlier copy", "LUCID", "LIVID", "G--GG"],
  ["yellows go from left to right", "ABIDE", "SPEED", "--Y-Y"],
  ["two copies give two yellows", "ERASE", "SPEED", "Y-YY-"],
  ["a green and a yellow of one letter", "CYNIC", "CECUM", "G-Y--"],
  ["Ø is not O", "SORTE", "SØRGE", "G-G-G"],
  ["ß is two tiles", "Straße", "STRASSE", "GGGGGGG"],
  ["a dead key makes one tile", "KÄSE", "ka\u0308se", "GGGG"],
  ["either case", "crane", "CrAnK", "GGGG-"],
])("%s", (_, answer, guess, pattern) => {
  expect(markGuess(answer, guess)).toEqual(marksOf(pattern));
});

test("words of different lengths are an error that gives both lengths", () => {
  expect(() => markGuess("CRANE", "CAT")).toThrow(/3 letters and the answer 5/);
});

test("the nth misplaced copy of a letter is yellow if the answer has n copies to spare", () => {
  const letter = fc.constantFrom(..."ABCØ");
  const tiles = fc.array(fc.tuple(letter, letter), { minLength: 4, maxLength: 8 });
  const property = fc.property(tiles, (pairs) => {
    const expected = pairs.map(([wanted, given], index) => {
      if (wanted === given) return "correct";
      const nth = pairs.filter(([a, g], at) => at <= index && g === given && a !== g).length;
      const spare = pairs.filter(([a, g]) => a === given && a !== g).length;
      return nth <= spare ? "present" : "absent";
    });
    const word = (side) => pairs.map((pair) => pair[side]).join("");
    expect(markGuess(word(0), word(1))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ["green stays green", "CRANE", ["CLOUD", "MUSIC"], "C", "correct"],
  ["yellow turns green", "CRANE", ["MUSIC", "CLOUD"], "C", "correct"],
  ["a grey copy before a green one", "THOSE", ["GEESE"], "E", "correct"],
  ["a grey copy after a yellow one", "ABIDE", ["SPEED"], "E", "present"],
  ["an absent letter", "CRANE", ["CLOUD"], "L", "absent"],
  ["an untried letter", "CRANE", ["CLOUD"], "R", undefined],
])("key colours: %s", (_, answer, guesses, key, mark) => {
  const rows = guesses.map((guess) => ({ guess, marks: markGuess(answer, guess) }));
  expect(bestMarks(rows).get(key)).toBe(mark);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { FACTS } from "../languages/language.ts";
import { decodeWords, encodeWords } from "./tree-coding.ts";

test.each([
  ["no words", [], ""],
  ["a shared stem", ["CRANE", "CRATE"], "CRANtEE"],
  ["a word that begins another", ["CAR", "CART", "CAT"], "CARt.t"],
  ["letters beyond Z", ["SORT", "SØRG"], "SOøRRTG"],
])("writes and reads %s", (_, words, text) => {
  expect(encodeWords(words)).toBe(text);
  expect(decodeWords(text)).toEqual(words);
});

test("any list comes back sorted, with each word once", () => {
  const letter = fc.constantFrom(
    ...Object.values(FACTS)
      .flatMap(({ keys }) => keys)
      .join(""),
  );
  // Two letters make long shared prefixes and repeats likely.
  const word = fc.oneof(
    ...[letter, fc.constantFrom("A", "Å")].map((unit) =>
      fc.string({ unit, minLength: 1, maxLength: 12 }),
    ),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 50, size: "max" }), (words) => {
      expect(decodeWords(encodeWords(words))).toEqual([...new Set(words)].sort());
    }),
    { seed: 1 },
  );
});

test.each(["Crane", "ICE CREAM", "STRAẞE", ""])("refuses to write %j", (word) => {
  expect(() => encodeWords([word])).toThrow("only capitals");
});

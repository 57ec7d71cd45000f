import fc from "fast-check";
import { expect, test } from "vitest";
import { FACTS } from "../languages/language.ts";
import { decodeWords, encodeWords } from "./front-coding.ts";

test.each([
  ["no words", [], ""],
  ["a shared prefix", ["CRANE", "CRATE"], "0CRANE3TE"],
  ["nothing shared", ["APPLE", "BERRY"], "0APPLE0BERRY"],
  ["a word that begins the next", ["CART", "CARTS"], "0CART4S"],
  ["letters beyond Z", ["SORTE", "SØRGE", "SØRME"], "0SORTE1ØRGE3ME"],
  ["more shared letters than a digit counts", ["PLAYGROUND", "PLAYGROUNDS"], "0PLAYGROUND9DS"],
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

import { beforeAll, expect, test } from "vitest";
import { defineWords } from "./definitions.ts";

const CASES = [
  ["the most-tagged sense, without its examples", "ADORE", "(verb) love intensely"],
  ["our own definition before WordNet's", "BUNNY", "(noun) a rabbit"],
  ["the base form of a past tense", "ABATED", "(verb) make less active or intense"],
  ["the base form after a doubled consonant", "ABHORRED", "(verb) find repugnant"],
  ["the base form of a superlative", "CHEWIEST", "(adjective) requiring much chewing"],
  ["nothing for a name", "LONDON", undefined],
  ["nothing for a word whose only sense is a slur", "WETBACK", undefined],
  ["nothing for an unknown word", "QZXQ", undefined],
];

let definitions = new Map();
beforeAll(() => {
  definitions = defineWords(CASES.map(([, word]) => word));
});

test.each(CASES)("gives %s", (_, word, definition) => {
  expect(definitions.get(word)).toBe(definition);
});

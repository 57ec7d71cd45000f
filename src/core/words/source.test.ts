import { expect, test } from "vitest";
import { ANSWERS, sourceOf } from "../testing/words.ts";

function drawMany(source, count) {
  const had = [];
  while (had.length < count) had.push(source.draw(had));
  return had.map(({ word }) => word);
}

test("every answer comes up once before any comes twice, pass after pass", () => {
  const words = drawMany(sourceOf(), 2 * ANSWERS.length);
  expect(words.slice(0, ANSWERS.length).sort()).toEqual(ANSWERS.toSorted());
  expect(words.slice(ANSWERS.length).sort()).toEqual(ANSWERS.toSorted());
});

test("the words of earlier games wait their turn", () => {
  const source = sourceOf({ history: ANSWERS.slice(2) });
  expect(drawMany(source, 2).sort()).toEqual(ANSWERS.slice(0, 2).sort());
});

test("a pack's words come first, and the language's answers after them", () => {
  const entries = [{ text: "OSMOSIS" }, { text: "CELL" }];
  const [first, second, third] = drawMany(sourceOf({ entries }), 3);
  expect([first, second].sort()).toEqual(["CELL", "OSMOSIS"]);
  expect(ANSWERS).toContain(third);
});

test("a pack's word brings its hint", () => {
  const source = sourceOf({ entries: [{ text: "CELL", hint: "Unit of life" }] });
  expect(source.draw([])).toEqual({ word: "CELL", hint: "Unit of life" });
});

test.each([
  ["a listed guess", "FJORD", true],
  ["a listed guess of another length", "QUIZ", true],
  ["a pack's word of a length with no list", "OSMOSIS", true],
  ["anything else", "AAAAA", false],
])("accepts %s", (_, guess, accepted) => {
  expect(sourceOf({ entries: [{ text: "OSMOSIS" }] }).accepts(guess)).toBe(accepted);
});

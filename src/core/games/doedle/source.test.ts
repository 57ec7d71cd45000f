import { expect, test } from "vitest";
import { ANSWERS, sourceOf } from "../../testing/words.ts";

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

test("a pack's words come once each, and no built-in word after them", () => {
  const pack = [{ word: "OSMOSIS" }, { word: "CELL", hint: "Unit of life" }];
  const source = sourceOf({ pack });
  expect([source.draw(pack.slice(0, 1)), source.draw(pack)]).toEqual([pack[1], null]);
});

test.each([
  ["a listed guess", "FJORD", true],
  ["a listed guess of another length", "QUIZ", true],
  ["any letters of a length with no list", "OSMOSIS", true],
  ["a pack's word", "XYLEM", true],
  ["anything else", "AAAAA", false],
])("accepts %s", (_, guess, accepted) => {
  expect(sourceOf({ pack: [{ word: "XYLEM" }] }).accepts(guess)).toBe(accepted);
});

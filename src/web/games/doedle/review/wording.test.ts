import { expect, test } from "vitest";
import { gradeOf, summarise } from "./wording.ts";

test.each([
  ["best", true, "best"],
  ["best", false, "excellent"],
  ["good", true, "good"],
])("a %s guess, proven %s, is called %s", (grade, proven, expected) => {
  expect(gradeOf({ grade, proven })).toBe(expected);
});

const turn = (before, skill, luck) => ({ before, skill, luck });

test.each([
  ["a hole in one", [turn(2000, 80, 100)], 80, "very-lucky"],
  ["the worst colours", [turn(2000, 80, 0)], 80, "very-unlucky"],
  ["one slip, which is not rounded away", [turn(9, 99, 50), turn(2, 100, 50)], 99, "average"],
  [
    "a sure last guess, which dilutes no luck",
    [turn(9, 90, 85), turn(1, 100, 50)],
    95,
    "very-lucky",
  ],
  ["a pack of one word", [turn(1, 100, 50)], 100, "none"],
])("sums up %s", (_, turns, skill, luck) => {
  expect(summarise(turns)).toEqual({ skill, luck });
});

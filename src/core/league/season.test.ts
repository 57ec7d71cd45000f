import { expect, test } from "vitest";
import { monthsFrom, raceOf, seasonTable, winnersOf } from "./season.ts";

/** Points for each day from the first of February, with 0 for a day off. */
const card = (member, points, tries = 3) => ({
  member,
  results: points.flatMap((points, day) =>
    points
      ? {
          date: `2027-02-${String(day + 1).padStart(2, "0")}`,
          points,
          tries: Array(tries).fill("X"),
        }
      : [],
  ),
});
const days = (count, points) => Array(count).fill(points);

test.each([
  ["three days off cost nothing", card(0, [0, 0, 0, ...days(25, 4)]), 100],
  ["a fourth does", card(0, [0, 0, 0, 0, ...days(24, 4)]), 96],
  ["the worst three of a full month are dropped", card(0, [1, 1, 1, ...days(25, 4)]), 100],
  ["the first day counts at once", card(0, [5]), 5],
])("%s", (_, one, points) => {
  expect(seasonTable([one], "2027-02")[0].points).toBe(points);
  expect(raceOf(one, "2027-02-28").at(-1)).toBe(points);
});

test("ties go to more days, then fewer guesses, and are otherwise shared", () => {
  const cards = [card(0, [6]), card(1, [3, 3], 4), card(2, [3, 3]), card(3, [3, 3]), card(4, [])];
  expect(seasonTable(cards, "2027-02").map(({ member, place }) => [member, place])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
    [0, 4],
    [4, 5],
  ]);
  expect(winnersOf(cards, "2027-02")).toEqual({ month: "2027-02", members: [2, 3], points: 6 });
});

test("a month in which nobody played has no winner", () => {
  expect(winnersOf([card(0, [])], "2027-02").members).toEqual([]);
});

test("months run on over the new year", () => {
  expect(monthsFrom("2026-12", "2027-03")).toEqual(["2026-12", "2027-01", "2027-02", "2027-03"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, pickFresh, seededRandom } from "./random.ts";

// Daily games and challenge links depend on this.
test("a seed gives the same numbers in every release", () => {
  const firstThree = (seed) => {
    const random = seededRandom(seed);
    return [random(), random(), random()].map((number) => number * 2 ** 32).join(" ");
  };
  expect(["", "doedle", "2026-01-01:ø"].map(firstThree)).toEqual([
    "3900923005 2085367585 1847477345",
    "2785210837 1537193650 2696417799",
    "3807346164 649785368 4168834531",
  ]);
});

test("pick reaches both ends, and an empty list is a bug", () => {
  expect([0, 1 - 2 ** -32].map((number) => pick([..."abc"], () => number))).toEqual(["a", "c"]);
  expect(() => pick([], () => 0)).toThrow(RangeError);
});

test.each([
  ["an unused item comes first", "abc", "ab", "c"],
  ["items of other categories do not count", "ab", "xyaz", "b"],
  ["a single item repeats", "a", "aa", "a"],
])("pickFresh: %s", (_, items, used, expected) => {
  expect(pickFresh([...items], [...used], String, () => 0)).toBe(expected);
});

test("pickFresh uses up the items in each pass, and never gives one twice running", () => {
  const property = fc.property(fc.string(), fc.integer({ min: 2, max: 6 }), (seed, size) => {
    const items = [..."abcdef"].slice(0, size);
    const random = seededRandom(seed);
    const used = [];
    for (let pass = 0; pass < 3; pass++) {
      for (const _ of items) used.push(pickFresh(items, used, String, random));
      expect(used.slice(-size).sort()).toEqual(items);
    }
    expect(used.join("")).not.toMatch(/(.)\1/);
  });
  fc.assert(property, { seed: 1 });
});

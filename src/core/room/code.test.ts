import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { LANGUAGES } from "../languages/language.ts";
import { drawCode, parseCode, routeOfCode, spellsSomething } from "./code.ts";

test("a drawn code reads back, and has no vowel or look-alike", () => {
  const random = seededRandom("codes");
  const codes = Array.from({ length: 500 }, () => drawCode(random));
  expect(codes.map((code) => parseCode(code))).toEqual(codes);
  expect(new Set(codes.join("")).size).toBe(20);
  expect(codes.join("")).not.toMatch(/[AEIOUY01LQ5S2Z68]/);
});

test("no code spells something rude, in letters or with digits for them", () => {
  expect(["WTFDW", "B4FCK", "W7FDB", "KKK93", "CVNTB"].filter(spellsSomething)).toHaveLength(5);
  const random = seededRandom("rude");
  expect(Array.from({ length: 20_000 }, () => drawCode(random)).filter(spellsSomething)).toEqual(
    [],
  );

  const blocked = LANGUAGES.flatMap((language) =>
    readFileSync(`content/${language}/blocked.txt`, "utf8").toUpperCase().split("\n"),
  );
  const inDigits = blocked.map((word) =>
    word.replace(/[AEU]/g, (vowel) => ({ A: 4, E: 3, U: "V" })[vowel]),
  );
  const possible = inDigits.filter((word) => /^[BCDFGHJKMNPRTVWX34]{3,}$/.test(word));
  expect(possible.length).toBeGreaterThan(20);
  expect(possible.filter((word) => !spellsSomething(word))).toEqual([]);
});

test.each([
  ["lower case", "bcd34", "BCD34"],
  ["spaces and a hyphen", " bc d-34\n", "BCD34"],
  ["a link", "http://192.168.1.20:3000/r/BCD34", "BCD34"],
  ["a link with a query", "https://doedle.test/r/bcd34?from=chat", "BCD34"],
  ["the big screen's link", "https://doedle.test/r/BCD34/screen", "BCD34"],
  ["nothing", "", null],
  ["too few signs", "BCD3", null],
  ["too many signs", "BCD347", null],
  ["a sign that no code has", "BCD30", null],
])("reads %s", (_, text, code) => {
  expect(parseCode(text)).toBe(code);
});

test.each([
  ["bcd-fg", "/r/BCDFG"],
  ["bcd fgh", "/h/BCDFGH"],
  ["http://10.0.0.2:3000/h/BCDFGH#top", "/h/BCDFGH"],
  ["BCDF", null],
])("the code %s leads to %s", (typed, route) => {
  expect(routeOfCode(typed)).toBe(route);
});

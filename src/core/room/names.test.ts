import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanText } from "../words/clean.ts";
import { distinctName, freeName, MAX_NAME_LENGTH, skeleton } from "./names.ts";

test.each([
  ["markup", "<img src=x> &amp;"],
  ["a formula", "=1+1"],
  ["right-to-left letters", "שרה مريم"],
  ["vowel signs", "प्रिया"],
  ["a joined emoji", "👩🏽\u200D🚀 Ada"],
  ["an emoji with a selector", "❤\uFE0F"],
  ["a flag", "🇩🇰"],
])("a name keeps %s", (_, name) => {
  expect(cleanText(name)).toBe(name);
});

test.each([
  ["padding and line breaks", " Ada \n\t\u00A0King ", "Ada King"],
  ["zero-width characters", "A\u200Bd\u200D\uFEFFa\u00AD", "Ada"],
  ["direction overrides", "\u202EadA\u2066\u200F", "adA"],
  ["control characters", "A\u0000da\u001B", "Ada"],
  ["half a surrogate pair", "Ada\uD83D", "Ada"],
  ["blank letters", "\u3164\u2800\u115F\uFFFC\u{1D159}", ""],
  ["a tower of accents", `x${"\u0301".repeat(50)}`, "x\u0301\u0301\u0301"],
  ["an accent with no letter", "\u0301Ada", "Ada"],
  ["a joiner that joins nothing", "😀\u200D", "😀"],
])("a name loses %s", (_, text, name) => {
  expect(cleanText(text)).toBe(name);
});

test.each([
  ["a new name", "Bo", ["Ada"], "Bo"],
  ["a visibly different accent", "Søren", ["Soren"], "Søren"],
  ["a duplicate", "Ada", ["Ada"], "Ada 2"],
  ["a third", "Ada", ["Ada", "Ada 2"], "Ada 3"],
  ["a number already given", "Ada 2", ["Ada", "Ada 2"], "Ada 2 2"],
  ["another case", "ADA", ["Ada"], "ADA 2"],
  ["other spacing", "A da", ["Ada"], "A da 2"],
  ["a Cyrillic letter", "\u0410da", ["Ada"], "\u0410da 2"],
  ["a Greek letter", "B\u03BF", ["Bo"], "B\u03BF 2"],
  ["full-width letters", "Ａｄａ", ["Ada"], "Ａｄａ 2"],
  ["a capital I for an l", "AIex", ["Alex"], "AIex 2"],
  ["a zero for an O", "0tto", ["Otto"], "0tto 2"],
  ["an emoji without its selector", "❤", ["❤\uFE0F"], "❤ 2"],
  ["a duplicate at the limit", "x".repeat(24), ["x".repeat(24)], `${"x".repeat(22)} 2`],
])("tells apart %s", (_, name, taken, expected) => {
  expect(distinctName(name, taken)).toBe(expected);
});

test("any text cleans to a visible name that stays as it is, and its copies fit the limit", () => {
  const awkward = fc.constantFrom(..." a\u200D\uFE0F\u202E\u0301😀🏽❤");
  const unit = fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1, maxLength: 1 }));
  const property = fc.property(fc.string({ unit, maxLength: 24, size: "max" }), (text) => {
    const name = cleanText(text);
    expect(name).not.toMatch(/\p{Cc}|\p{Bidi_Control}|^\s|\s$/u);
    expect(cleanText(name)).toBe(name);
    expect([...distinctName(name, [name])].length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each(["Ada", "\uFDFA".repeat(24)])(
  "a thousand namesakes are numbered in order, in few tries",
  (name) => {
    const taken = new Set();
    const names = Array.from({ length: 1000 }, () => {
      const free = freeName(name, (each) => taken.has(each));
      taken.add(skeleton(free));
      return free;
    });
    expect(names.slice(1).map((each) => Number(each.split(" ").at(-1)))).toEqual(
      Array.from({ length: 999 }, (_, at) => at + 2),
    );
    let tries = 0;
    expect(freeName(name, (each) => ++tries > 0 && taken.has(each))).toMatch(/ 1001$/);
    expect(tries).toBeLessThan(25);
  },
);

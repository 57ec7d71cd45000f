import { expect, test } from "vitest";
import { hardestFirst, lineOf, sumUpWord, tallyOf } from "./report.ts";

const result = (number, tries, found = true) => ({
  number,
  firstTry: tries.length === 0,
  found,
  effort: tries.length + Number(found),
  tries: tries.map(([text, slip]) => ({ text, slip, right: false })),
});

const lines = [
  [result(0, []), result(1, [["cafe", "accent"], ["kafe"]]), result(2, [["el: x"]], false)],
  [result(0, []), result(1, [["Cafe", "accent"]]), result(2, [])],
  [result(0, []), result(1, [["caffé"]])],
].map((results) => lineOf(4, results));
const words = [0, 1, 2, 3].map((number) => sumUpWord(number, lines));

test("a mark counts first tries, and what was found in the end stands beside it", () => {
  expect(tallyOf(lines[0].cells)).toEqual({ right: 1, found: 2, reached: 3 });
});

test("a word that all found late is harder than one that one never found", () => {
  expect(words[1]).toMatchObject({ reached: 3, missed: 3, found: 3 });
  expect(hardestFirst({ words, pupils: lines })).toEqual([1, 2, 0, 3]);
});

test("wrong answers are first tries, grouped whatever their capitals", () => {
  expect(words.map(({ wrong }) => wrong)).toEqual([
    [],
    [
      { text: "cafe", slip: "accent", count: 2 },
      { text: "caffé", count: 1 },
    ],
    [{ text: "el: x", count: 1 }],
    [],
  ]);
});

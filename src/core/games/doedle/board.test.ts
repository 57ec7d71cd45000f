import { expect, test } from "vitest";
import { rowOf, sourceOf } from "../../testing/words.ts";
import { judgeGuess, openBoard, viewBoard } from "./board.ts";

const RULES = { language: "en", hardMode: false, anyGuess: false, showHints: false };
const board = { ...openBoard(0, 0), rows: [rowOf("CECUM", "G-Y--")] };

test.each([
  ["too short", {}, "CAT", { refused: "too-short" }],
  ["empty", {}, "", { refused: "too-short" }],
  ["too long", {}, "CRANES", { refused: "too-long" }],
  ["not a word", {}, "CCCCC", { refused: "not-a-word" }],
  ["already tried, in another case", {}, "cecum", { refused: "already-tried" }],
  ["a word, with an accent", {}, "candý", rowOf("CANDY", "G-G-Y")],
  [
    "against hard mode",
    { hardMode: true },
    "CANDY",
    { refused: "use-letter", letter: "C", count: 2 },
  ],
  ["any letters, if allowed", { anyGuess: true }, "CCCCC", rowOf("CCCCC", "G---G")],
  ["signs, even then", { anyGuess: true }, "C<b>C", { refused: "not-a-word" }],
  [
    "a letter of the language",
    { anyGuess: true, language: "da" },
    "cønic",
    rowOf("CØNIC", "G-GGG"),
  ],
])("a guess that is %s", (_, rules, guess, expected) => {
  const judged = judgeGuess(board, { word: "CYNIC" }, guess, { ...RULES, ...rules }, sourceOf());
  expect(judged).toEqual(expected);
});

test("the answer counts even if no list has it", () => {
  const judged = judgeGuess(openBoard(0, 0), { word: "STRASSE" }, "Straße", RULES, sourceOf());
  expect(judged).toEqual(rowOf("STRASSE", "GGGGGGG"));
});

const words = [{ word: "CYNIC", hint: "A doubter" }];

test.each([
  ["open", false, null],
  ["open", true, null],
  ["solved", false, "CYNIC"],
  ["missed", false, null],
  ["missed", true, "CYNIC"],
  ["unfinished", false, null],
  ["unfinished", true, "CYNIC"],
])("the word of a board that is %s, with missed words shown: %s", (status, showMissed, word) => {
  expect(viewBoard({ ...board, status }, words, RULES, showMissed).word).toBe(word);
});

test("a hint shows only when hints are on", () => {
  const hint = (showHints) => viewBoard(board, words, { ...RULES, showHints }, false).hint;
  expect([hint(false), hint(true)]).toEqual([null, "A doubter"]);
});

import { expect, test } from "vitest";
import { seededRandom } from "../../../../core/base/random.ts";
import { markGuess } from "../../../../core/games/doedle/marks.ts";
import { fitsRows } from "../../../../core/games/doedle/pattern.ts";
import { durationsOf } from "../review/times.ts";
import { carriedOver, inOrderOfNeed } from "./choose.ts";
import { drawFor } from "./positions.ts";

const ANSWERS = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "CRANE"];
const LISTS = { answers: ANSWERS, guesses: new Set([...ANSWERS, "WATCH"]), blocked: [], pack: [] };
const GAME = { rules: { rows: 5, hardMode: false } };
const boardOf = (word, ...guesses) => ({
  length: 5,
  word: guesses.at(-1) === word ? word : null,
  rows: guesses.map((guess) => ({ guess, marks: markGuess(word, guess) })),
});

function drawsFor(board, row, ...others) {
  const random = seededRandom("draws");
  const draw = () => drawFor(GAME, [board, ...others], { board, row }, LISTS, random);
  return [...new Set(Array.from({ length: 60 }, draw))].sort();
}

test("a position is played for another word that fits it, or for the known one if there is no other", () => {
  const board = boardOf("MATCH", "WATCH", "BATCH", "CATCH", "HATCH", "LATCH", "MATCH");
  expect(drawsFor(board, 2)).toEqual(["CATCH", "HATCH", "LATCH"]);
  expect(drawsFor(board, 5)).toEqual(["MATCH"]);
});

test("it is never played for a word that could be a missed one, of this board or another", () => {
  const missed = boardOf("MATCH", "WATCH", "BATCH", "CATCH");
  expect(drawsFor(missed, 1)).toEqual(["BATCH", "CATCH"]);
  expect(drawsFor(missed, 3)).toEqual([null]);
  expect(drawsFor(boardOf("CRANE", "CRANE"), 0, missed).filter(fitsRows(missed.rows))).toEqual([]);
});

test("the drill serves the worst guesses first, brings a failed one back later, and drops a mastered one", () => {
  const slips = [80, 10, 40, 60].map((skill, word) => ({
    game: "g",
    word,
    row: 1,
    guess: "WATCH",
    skill,
  }));
  const skillsOn = (day) => inOrderOfNeed(slips, day).map(({ skill }) => skill);
  const first = carriedOver(undefined, "2027-01-01");
  expect(skillsOn(first)).toEqual([10, 40, 60, 80]);
  const tried = [{ ...slips[1], retried: 50 }, { ...slips[2], retried: 95 }, slips[3]];
  expect(skillsOn(carriedOver({ ...first, slips: tried }, "2027-01-02"))).toEqual([60, 80, 10]);
});

test("a guess took the time since the one before it", () => {
  expect(durationsOf([{ at: 4000 }, { at: 4500 }, { at: 70_000 }], 3000)).toEqual([
    1000, 500, 65_500,
  ]);
});

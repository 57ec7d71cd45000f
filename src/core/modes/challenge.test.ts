import { expect, test } from "vitest";
import { viewRun } from "../game/view.ts";
import { doedleChallenge, ghostUntil } from "../games/doedle/challenge.ts";
import { ghostBeside, wheelChallenge } from "../games/wheel/challenge.ts";
import { wheel } from "../games/wheel/game.ts";
import { soloGame, wheelGame } from "../testing/runs.ts";
import { challengeOf, hasWon, scoreAgainst, winnerOf } from "./challenge.ts";
import { stateOf } from "./setup.ts";

const { ghost } = challengeOf(soloGame("CRANE TIGER", "SLATE CRANE TIGER SLATE"), []);
const WHEEL = challengeOf(wheelGame("Polar bear", "ETAROLPB"), []);

test.each([
  [19, 0],
  [20, 1],
  [300, 2],
])("after %i seconds the ghost has %i words", (seconds, words) => {
  expect(doedleChallenge.score(ghostUntil(ghost, seconds))[0]).toBe(words);
});

test.each([
  ["more words, however slowly", [3, 15, 290], "you"],
  ["as many words in more guesses", [2, 4, 5], "ghost"],
  ["as many guesses in less time", [2, 3, 29], "you"],
  ["all the same", [2, 3, 30], "draw"],
])("Doedle: %s", (_, score, winner) => {
  expect(winnerOf("doedle", score, doedleChallenge.score(ghost))).toBe(winner);
});

test.each([
  ["before any spin", 0, [0, 5]],
  ["after an extra turn", 2, [0, 6]],
  ["while the player picks a letter", 3, [0, 6]],
  ["once they have", 4, [900, 6]],
])("the Wheel ghost %s", (_, moves, standing) => {
  const game = wheelGame("Polar bear", "Z");
  const isMove = ({ type }) => type === "spun" || type === "called";
  const events = [game.events[0], ...game.events.filter(isMove).slice(0, moves)];
  const [board] = viewRun(wheel, stateOf({ ...game, events }), { now: 0 }).boards;
  expect(ghostBeside(WHEEL.ghost, board)).toEqual(standing);
});

test.each([
  ["the same letters", "ETAROLPB", "draw"],
  ["double letters on the high spins", "RAPOLBE", "you"],
  ["more points, but no lives left", "AROLPBZQXJKVW", "ghost"],
])("Wheel: %s", (_, letters, winner) => {
  expect(
    winnerOf(
      "wheel",
      scoreAgainst(wheelGame("Polar bear", letters), {}),
      wheelChallenge.score(WHEEL.ghost),
    ),
  ).toBe(winner);
});

test.each([
  [[1, 5, 10], true],
  [[3, 9, 99], false],
])("against %j, a challenge with two words found is a win: %s", (score, won) => {
  const origin = { kind: "challenge", rival: { name: "Ada", score } };
  const run = { ...soloGame("CRANE TIGER", "CRANE TIGER"), origin };
  expect([hasWon(run), scoreAgainst(run, origin.rival)[0]]).toEqual([won, 2]);
});

test("without a countdown the friend gets the words that the sender tried, and no more", () => {
  const row = "1:2";
  const wordsFor = (rules, ghost) => doedleChallenge.rules(rules, ghost).words;
  expect(wordsFor({ countdownMs: null, words: null }, [[row], [], [row], []])).toBe(3);
  expect(wordsFor({ countdownMs: null, words: null, boards: 2 }, [[row], [row], [], []])).toBe(2);
  expect(wordsFor({ countdownMs: 60_000, words: null }, [[row]])).toBeNull();
});

test("several boards count as the row in which their last word was found", () => {
  const board = (rows, found = true) =>
    Array.from({ length: rows }, (_, row) => `${row}:${found && row === rows - 1 ? 0 : 2}`);
  const [early, even] = [
    [board(1), board(6)],
    [board(4), board(5)],
  ];
  expect(winnerOf("doedle", doedleChallenge.score(even, 2), doedleChallenge.score(early, 2))).toBe(
    "you",
  );
  expect(doedleChallenge.score([...early, board(3), board(7, false)], 2)).toEqual([3, 6 + 3, 5]);
  // A rival that was stored without its boards has the guesses added up.
  expect(doedleChallenge.score(early)).toEqual([2, 7, 5]);
});

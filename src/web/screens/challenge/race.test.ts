import { expect, test } from "vitest";
import { challengeOf } from "../../kit/challenge/challenge.ts";
import { scoreOf, scoreOfTrace, winnerOf } from "../../kit/records/duel.ts";
import { foldWheel } from "../../kit/records/game-records.ts";
import { outcomeOf } from "../../kit/records/outcome.ts";
import { soloGame, wheelGame } from "../../kit/records/testing/games.ts";
import { ghostScore, rulesOfRace, traceUntil } from "./race.ts";

const { ghost } = challengeOf(soloGame("CRANE TIGER", "SLATE CRANE TIGER SLATE"), []);
const WHEEL = challengeOf(wheelGame("Polar bear", "ETAROLPB"), []);

test.each([
  [19, 0],
  [20, 1],
  [300, 2],
])("after %i seconds the ghost has %i words", (seconds, words) => {
  expect(scoreOfTrace(traceUntil(ghost, seconds))[0]).toBe(words);
});

test.each([
  ["more words, however slowly", [3, 15, 290], "you"],
  ["as many words in more guesses", [2, 4, 5], "ghost"],
  ["as many guesses in less time", [2, 3, 29], "you"],
  ["all the same", [2, 3, 30], "draw"],
])("Doedle: %s", (_, score, winner) => {
  expect(winnerOf("doedle", score, scoreOfTrace(ghost))).toBe(winner);
});

test.each([
  ["before any spin", 0, [0, 5]],
  ["after an extra turn", 2, [0, 6]],
  ["while the player picks a letter", 3, [0, 6]],
  ["once they have", 4, [900, 6]],
])("the Wheel ghost %s", (_, moves, standing) => {
  const game = wheelGame("Polar bear", "Z");
  expect(ghostScore(WHEEL, foldWheel({ ...game, events: game.events.slice(0, moves) }))).toEqual(
    standing,
  );
});

test.each([
  ["the same letters", "ETAROLPB", "draw"],
  ["double letters on the high spins", "RAPOLBE", "you"],
  ["more points, but no lives left", "AROLPBZQXJKVW", "ghost"],
])("Wheel: %s", (_, letters, winner) => {
  expect(
    winnerOf("wheel", scoreOf(wheelGame("Polar bear", letters)), [1, ...WHEEL.ghost.at(-1)]),
  ).toBe(winner);
});

test.each([
  [[1, 5, 10], true],
  [[3, 9, 99], false],
])("against %j, a challenge with two words found is a win: %s", (score, won) => {
  const origin = { kind: "challenge", rival: { name: "Ada", score } };
  expect(outcomeOf({ ...soloGame("CRANE TIGER", "CRANE TIGER"), origin })).toEqual({
    won,
    points: 2,
  });
});

test("without a countdown the friend gets the words that the sender tried, and no more", () => {
  const row = { seconds: 1, marks: ["absent"] };
  const wordsFor = (rules, ghost) => rulesOfRace({ rules, ghost }).words;
  expect(wordsFor({ countdownMs: null, words: null }, [[row], [], [row], []])).toBe(3);
  expect(wordsFor({ countdownMs: null, words: null, boards: 2 }, [[row], [row], [], []])).toBe(2);
  expect(wordsFor({ countdownMs: 60_000, words: null }, [[row]])).toBeNull();
});

test("several boards count as the row in which their last word was found", () => {
  const board = (rows, found = true) =>
    Array.from({ length: rows }, (_, row) => ({
      seconds: row,
      marks: [found && row === rows - 1 ? "correct" : "absent"],
    }));
  const [early, even] = [
    [board(1), board(6)],
    [board(4), board(5)],
  ];
  expect(winnerOf("doedle", scoreOfTrace(even, 2), scoreOfTrace(early, 2))).toBe("you");
  expect(scoreOfTrace([...early, board(3), board(7, false)], 2)).toEqual([3, 6 + 3, 5]);
  // A rival that was stored without its boards has the guesses added up.
  expect(scoreOfTrace(early)).toEqual([2, 7, 5]);
});

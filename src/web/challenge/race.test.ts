import { expect, test } from "vitest";
import { foldWheel } from "../storage/game-records.ts";
import { soloGame, wheelGame } from "../storage/testing/games.ts";
import { challengeOf } from "./challenge.ts";
import { ghostStanding, scoreOf, soloWinner, traceUntil, wheelWinner } from "./race.ts";

const { ghost } = challengeOf(soloGame("CRANE TIGER", "SLATE CRANE TIGER SLATE"), []);
const WHEEL = challengeOf(wheelGame("Polar bear", "ETAROLPB"), []);

test.each([
  [19, 0],
  [20, 1],
  [300, 2],
])("after %i seconds the ghost has %i words", (seconds, words) => {
  expect(scoreOf(traceUntil(ghost, seconds)).words).toBe(words);
});

test.each([
  ["more words, however slowly", [3, 15, 290], "you"],
  ["as many words in more guesses", [2, 4, 5], "ghost"],
  ["as many guesses in less time", [2, 3, 29], "you"],
  ["all the same", [2, 3, 30], "draw"],
])("Doedle: %s", (_, [words, guesses, seconds], winner) => {
  expect(soloWinner({ words, guesses, seconds }, scoreOf(ghost))).toBe(winner);
});

test.each([
  ["before any spin", 0, [0, 5]],
  ["after an extra turn", 2, [0, 6]],
  ["while the player picks a letter", 3, [0, 6]],
  ["once they have", 4, [900, 6]],
])("the Wheel ghost %s", (_, moves, standing) => {
  const game = wheelGame("Polar bear", "Z");
  expect(ghostStanding(WHEEL, foldWheel({ ...game, events: game.events.slice(0, moves) }))).toEqual(
    standing,
  );
});

test.each([
  ["the same letters", "ETAROLPB", "draw"],
  ["double letters on the high spins", "RAPOLBE", "you"],
  ["more points, but no lives left", "AROLPBZQXJKVW", "ghost"],
])("Wheel: %s", (_, letters, winner) => {
  expect(wheelWinner(WHEEL, foldWheel(wheelGame("Polar bear", letters)))).toBe(winner);
});

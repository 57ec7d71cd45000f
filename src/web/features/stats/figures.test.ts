import { expect, test } from "vitest";
import { localDate } from "../../../core/base/dates.ts";
import { FIVE_MISSES, matchGame, soloGame, wheelGame } from "../../../core/testing/runs.ts";
import { figuresOf } from "./figures.ts";

const day = (number) => new Date(2026, 10, number, 12).getTime();

const GAMES = [
  soloGame("CRANE TIGER", "SLATE CRANE TIGER SLATE", { at: day(1) }),
  soloGame("LEMON", "LEMON", { at: day(1) + 3_600_000, countdownMs: 60_000 }),
  soloGame("VIVID", FIVE_MISSES, { at: day(2) }),
  soloGame("OCEAN PIANO", "OCEAN PIANO", { at: day(3) }),
  soloGame("AMBER ZEBRA WHALE", "AMBER ZEBRA WHALE", { at: day(4), origin: { kind: "challenge" } }),
  soloGame("GHOST", "GHOST", { at: day(5), open: true }),
  wheelGame("Polar bear", "ETAROLPB", { at: day(1) }),
  wheelGame("Polar bear", "AROLPBZQXJKVW", { at: day(2) }),
  matchGame(1, soloGame("CRANE", "SLATE CRANE", { at: day(1) })),
  matchGame(4, soloGame("CRANE TIGER", "CRANE TIGER", { at: day(2) })),
];

test("solo runs count once they are finished", () => {
  const { games, perDay, ...figures } = figuresOf(GAMES.toReversed(), {
    game: "doedle",
    inMatch: false,
  });
  expect(games).toEqual(GAMES.slice(0, 5));
  expect([...perDay]).toEqual([1, 2, 3, 4].map((n) => [localDate(day(n)), n === 1 ? 2 : 1]));
  expect(figures).toMatchObject({
    wins: 4,
    inARow: { current: 2, best: 2 },
    points: 8,
    histogram: [1, 7, 1, 0, 0, 0],
    trend: [1.5, 1, 1, 1],
  });
});

test("a best is kept for each countdown, by the first free run to reach it", () => {
  const bests = figuresOf(GAMES, { game: "doedle", inMatch: false }).bests;
  expect(bests.map(({ countdownMs, points, at }) => [countdownMs, points, localDate(at)])).toEqual([
    [60_000, 1, "2026-11-01"],
    [300_000, 2, "2026-11-01"],
  ]);
});

test("a lost game of Wheel sets no best, whatever its points", () => {
  const figures = figuresOf(GAMES, { game: "wheel", inMatch: false });
  expect(figures.trend[1]).toBeGreaterThan(figures.trend[0]);
  expect(figures).toMatchObject({
    wins: 1,
    inARow: { current: 0, best: 1 },
    bests: [{ points: 7000 }],
    histogram: [1, 0, 0, 0, 0, 1, 0],
  });
});

test("a match is won by first place, but any place can set a best", () => {
  expect(figuresOf(GAMES, { game: "doedle", inMatch: true })).toMatchObject({
    wins: 1,
    podiums: 1,
    bests: [{ points: 2 }],
    histogram: [0, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0],
  });
});

import { type CalendarDate, localDate } from "../../core/daily/dates.ts";
import type { Streak } from "../../core/daily/streak.ts";
import { MATCH_ROWS } from "../../core/doedle/match/state.ts";
import { SOLO_ROWS } from "../../core/doedle/solo.ts";
import { type Kind, outcomeOf, playedAt } from "../results/outcome.ts";
import { boardsOf, foldWheel, type Game, isFinished } from "../storage/game-records.ts";

/** Extra turns can add lives without end, so the last bar is for this many or more. */
const MOST_LIVES = 6;
const BARS: Record<Kind, number> = { doedle: SOLO_ROWS, match: MATCH_ROWS, wheel: MOST_LIVES };
const TREND_GAMES = 20;

export interface Best {
  /** Null for a game without a countdown, and for Wheel. */
  readonly countdownMs: number | null;
  readonly points: number;
  readonly at: number;
}

export interface Figures {
  /** The finished games, in the order of play. */
  readonly games: readonly Game[];
  readonly wins: number;
  readonly inARow: Streak;
  readonly points: number;
  readonly podiums: number;
  readonly bests: readonly Best[];
  /** Words by the guesses that they took, or games of Wheel by lives left. Misses are at 0. */
  readonly histogram: readonly number[];
  readonly perDay: ReadonlyMap<CalendarDate, number>;
  readonly trend: readonly number[];
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The words of a pack, a challenge or the archive may be known beforehand. */
export function canSetBest(game: Game): boolean {
  return game.game === "match" ? !game.fromPack : game.origin.kind === "free";
}

/** For each countdown, from the shortest: the first game to reach the most points. */
export function bestsOf(games: readonly Game[]): Best[] {
  const bests = new Map<number | null, Best>();
  for (const game of games.filter(canSetBest)) {
    const { won, points } = outcomeOf(game);
    const countdownMs = game.game === "wheel" ? null : game.rules.countdownMs;
    if ((won || game.game === "match") && points > (bests.get(countdownMs)?.points ?? 0)) {
      bests.set(countdownMs, { countdownMs, points, at: playedAt(game) });
    }
  }
  return [...bests.values()].sort(
    (a, b) => (a.countdownMs ?? Infinity) - (b.countdownMs ?? Infinity),
  );
}

/** A word that the clock cut short was neither guessed nor missed. */
function barsOf(game: Game): number[] {
  if (game.game === "wheel") return [Math.min(foldWheel(game).lives, MOST_LIVES)];
  return boardsOf(game).flatMap(({ status, rows }) => {
    if (status === "solved") return [rows.length];
    return status === "missed" ? [0] : [];
  });
}

/** Solo runs differ in length, so their trend is in guesses per guessed word. */
function trendValue(game: Game): number[] {
  if (game.game !== "doedle") return [outcomeOf(game).points];
  const guesses = barsOf(game).filter((rows) => rows > 0);
  return guesses.length > 0 ? [sum(guesses) / guesses.length] : [];
}

export function finishedOf(all: readonly Game[], kind: Kind): Game[] {
  const games = all.filter((game) => game.game === kind && isFinished(game));
  return games.sort((a, b) => playedAt(a) - playedAt(b));
}

export function figuresOf(all: readonly Game[], kind: Kind): Figures {
  const games = finishedOf(all, kind);
  const outcomes = games.map(outcomeOf);
  const inARow = { current: 0, best: 0 };
  for (const { won } of outcomes) {
    inARow.current = won ? inARow.current + 1 : 0;
    inARow.best = Math.max(inARow.best, inARow.current);
  }
  const perDay = new Map<CalendarDate, number>();
  for (const date of games.map((game) => localDate(playedAt(game)))) {
    perDay.set(date, (perDay.get(date) ?? 0) + 1);
  }
  const bars = games.flatMap(barsOf);
  return {
    games,
    wins: outcomes.filter(({ won }) => won).length,
    inARow,
    points: sum(outcomes.map(({ points }) => points)),
    podiums: games.filter((game) => game.game === "match" && game.place <= 3).length,
    bests: bestsOf(games),
    histogram: Array.from(
      { length: BARS[kind] + 1 },
      (_, index) => bars.filter((bar) => bar === index).length,
    ),
    perDay,
    trend: games.flatMap(trendValue).slice(-TREND_GAMES),
  };
}

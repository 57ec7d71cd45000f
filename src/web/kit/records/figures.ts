import { type CalendarDate, localDate } from "../../../core/daily/dates.ts";
import type { Streak } from "../../../core/daily/streak.ts";
import { mean, sum } from "../../../core/engine/sums.ts";
import { FIXED_RULES } from "../../../core/games/doedle/match/rules.ts";
import { SOLO_ROWS } from "../../../core/games/doedle/solo.ts";
import { boardsOf, foldWheel, isFinished, isMatch, type PlayedGame } from "./game-records.ts";
import { isPlaceEarned, type Kind, outcomeOf, playedAt } from "./outcome.ts";

/** Extra turns can add lives without end, so the last bar is for this many or more. */
const MOST_LIVES = 6;
const PODIUM = 3;
const BARS: Record<Kind, number> = {
  doedle: SOLO_ROWS,
  match: FIXED_RULES.rows,
  wheel: MOST_LIVES,
  "wheel-match": PODIUM,
};
const TREND_GAMES = 20;

export interface Best {
  /** Null for a game without a countdown, and for Wheel. */
  readonly countdownMs: number | null;
  /** Null for Wheel. */
  readonly length: number | null;
  readonly points: number;
  readonly at: number;
}

export interface Figures {
  /** The finished games, in the order of play. */
  readonly games: readonly PlayedGame[];
  readonly wins: number;
  readonly inARow: Streak;
  readonly points: number;
  readonly podiums: number;
  readonly bests: readonly Best[];
  /** Words by the guesses that they took, Wheel by lives left, or its matches by place. The rest are at 0. */
  readonly histogram: readonly number[];
  readonly perDay: ReadonlyMap<CalendarDate, number>;
  readonly trend: readonly number[];
}

/** The words of a pack, a challenge or the archive may be known beforehand, and easy ones are easier. */
export function canSetBest(game: PlayedGame): boolean {
  if ("rules" in game && game.rules.easy) return false;
  return isMatch(game) ? !game.fromPack : game.origin.kind === "free";
}

/** Games are compared only with those of the same countdown, word length and number of boards. */
export function classOf(game: PlayedGame): string {
  return "rules" in game
    ? [game.rules.countdownMs, game.rules.length, game.rules.boards].join()
    : "";
}

/** For each class, from the shortest words and countdown: the first game to reach the most points. */
export function bestsOf(games: readonly PlayedGame[]): Best[] {
  const bests = new Map<string, Best>();
  for (const game of games.filter(canSetBest)) {
    const { won, points } = outcomeOf(game);
    const { countdownMs = null, length = null } = "rules" in game ? game.rules : {};
    if ((won || isMatch(game)) && points > (bests.get(classOf(game))?.points ?? 0)) {
      bests.set(classOf(game), { countdownMs, length, points, at: playedAt(game) });
    }
  }
  return [...bests.values()].sort(
    (a, b) =>
      (a.length ?? 0) - (b.length ?? 0) ||
      (a.countdownMs ?? Infinity) - (b.countdownMs ?? Infinity),
  );
}

/** A word that the clock cut short was neither guessed nor missed. */
function barsOf(game: PlayedGame): number[] {
  if (game.game === "wheel") return [Math.min(foldWheel(game).lives, MOST_LIVES)];
  if (game.game === "wheel-match")
    return [game.place <= PODIUM && isPlaceEarned(game) ? game.place : 0];
  return boardsOf(game).flatMap(({ status, rows }) => {
    if (status === "solved") return [rows.length];
    return status === "missed" ? [0] : [];
  });
}

/** Solo runs differ in length, so their trend is in guesses per guessed word. */
function trendValue(game: PlayedGame): number[] {
  if (game.game !== "doedle") return [outcomeOf(game).points];
  const guesses = barsOf(game).filter((rows) => rows > 0);
  return guesses.length > 0 ? [mean(guesses)] : [];
}

export function finishedOf(all: readonly PlayedGame[], kind: Kind): PlayedGame[] {
  const games = all.filter((game) => game.game === kind && isFinished(game));
  return games.sort((a, b) => playedAt(a) - playedAt(b));
}

export function figuresOf(all: readonly PlayedGame[], kind: Kind): Figures {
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
  const rows = games.map((game) => (game.game === "doedle" ? (game.rules.rows ?? 0) : 0));
  const longest = bars.concat(rows).reduce((most, bar) => Math.max(most, bar), BARS[kind]);
  return {
    games,
    wins: outcomes.filter(({ won }) => won).length,
    inARow,
    points: sum(outcomes.map(({ points }) => points)),
    podiums: games.filter((game) => isMatch(game) && game.place <= PODIUM && isPlaceEarned(game))
      .length,
    bests: bestsOf(games),
    histogram: Array.from(
      { length: longest + 1 },
      (_, index) => bars.filter((bar) => bar === index).length,
    ),
    perDay,
    trend: games.flatMap(trendValue).slice(-TREND_GAMES),
  };
}

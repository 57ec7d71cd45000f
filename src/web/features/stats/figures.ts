import { type CalendarDate, localDate } from "../../../core/base/dates.ts";
import { sum } from "../../../core/base/sums.ts";
import type { Played } from "../../../core/game/played.ts";
import { isFinished, isMatch, playedAt } from "../../../core/game/played.ts";
import { hasWon } from "../../../core/modes/challenge.ts";
import type { Streak } from "../../../core/modes/daily/streak.ts";
import { pointsOf, scoringFor } from "../../games/describe.ts";

const PODIUM = 3;
const TREND_GAMES = 20;

export interface Best {
  /** Null for a game without a countdown. */
  readonly countdownMs: number | null;
  /** Null in a game whose words have no set length. */
  readonly length: number | null;
  readonly points: number;
  readonly at: number;
}

export interface Figures {
  /** The finished games, in the order of play. */
  readonly games: readonly Played[];
  readonly wins: number;
  readonly inARow: Streak;
  readonly points: number;
  readonly podiums: number;
  readonly bests: readonly Best[];
  /** By the game's own measure, with the misses at 0. */
  readonly histogram: readonly number[];
  readonly perDay: ReadonlyMap<CalendarDate, number>;
  readonly trend: readonly number[];
}

/** The words of a pack, a challenge or the archive may be known beforehand, and easy ones are easier. */
export function canSetBest(game: Played): boolean {
  const { origin, rules } = game;
  return !rules.easy && (origin.kind === "match" ? !origin.fromPack : origin.kind === "free");
}

/** Games are compared only with those of the same countdown, word length and number of boards. */
export function classOfGame({ rules }: Played): string {
  return [rules.countdownMs, rules.length, rules.boards].join();
}

/** For each class, from the shortest words and countdown: the first game to reach the most points. */
export function bestsOf(games: readonly Played[]): Best[] {
  const bests = new Map<string, Best>();
  for (const game of games.filter(canSetBest)) {
    const [won, points] = [hasWon(game), pointsOf(game)];
    const { countdownMs, length = null } = game.rules;
    if ((won || isMatch(game)) && points > (bests.get(classOfGame(game))?.points ?? 0)) {
      bests.set(classOfGame(game), { countdownMs, length, points, at: playedAt(game) });
    }
  }
  return [...bests.values()].sort(
    (a, b) =>
      (a.length ?? 0) - (b.length ?? 0) ||
      (a.countdownMs ?? Infinity) - (b.countdownMs ?? Infinity),
  );
}

/** A game's runs, or its matches. Stats never add up two kinds. */
export interface Kind {
  readonly game: string;
  readonly inMatch: boolean;
}

export function kindOf(played: Played): Kind {
  return { game: played.game, inMatch: isMatch(played) };
}

export function finishedOf(all: readonly Played[], { game, inMatch }: Kind): Played[] {
  const own = all.filter(
    (each) => each.game === game && isMatch(each) === inMatch && isFinished(each),
  );
  return own.sort((a, b) => playedAt(a) - playedAt(b));
}

export function figuresOf(all: readonly Played[], kind: Kind): Figures {
  const games = finishedOf(all, kind);
  const outcomes = games.map(hasWon);
  const inARow = { current: 0, best: 0 };
  for (const won of outcomes) {
    inARow.current = won ? inARow.current + 1 : 0;
    inARow.best = Math.max(inARow.best, inARow.current);
  }
  const perDay = new Map<CalendarDate, number>();
  for (const date of games.map((game) => localDate(playedAt(game)))) {
    perDay.set(date, (perDay.get(date) ?? 0) + 1);
  }
  const scoring = scoringFor(kind.game, kind.inMatch);
  const bars = games.flatMap(scoring.bars);
  const longest = bars
    .concat(games.map(scoring.lastBar))
    .reduce((most, bar) => Math.max(most, bar), 0);
  return {
    games,
    wins: outcomes.filter(Boolean).length,
    inARow,
    points: sum(games.map(pointsOf)),
    podiums: games.filter(
      ({ origin }) => origin.kind === "match" && origin.place <= PODIUM && origin.earned,
    ).length,
    bests: bestsOf(games),
    histogram: Array.from(
      { length: longest + 1 },
      (_, index) => bars.filter((bar) => bar === index).length,
    ),
    perDay,
    trend: games.flatMap((game) => scoring.trend?.(game) ?? pointsOf(game)).slice(-TREND_GAMES),
  };
}

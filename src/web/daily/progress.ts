import type { CalendarDate } from "../../core/daily/dates.ts";
import { dailyStreak, isOnTime, type Streak } from "../../core/daily/streak.ts";
import type { Language } from "../../core/letters.ts";
import { outcomeOf } from "../results/outcome.ts";
import {
  type Game,
  isFinished,
  isUntouched,
  languageOf,
  movesOf,
  type SoloGame,
  type WheelGame,
} from "../storage/game-records.ts";

export type DailyGame = SoloGame | WheelGame;
export type Puzzle = DailyGame["game"];

/** From least to most progress. */
const STATES = ["new", "started", "lost", "won"] as const;
type DayState = (typeof STATES)[number];

interface Day {
  readonly game: DailyGame;
  readonly state: DayState;
  /** Won on its own day. */
  readonly counts: boolean;
}

export type Days = ReadonlyMap<CalendarDate, Day>;

function stateOf(game: DailyGame): DayState {
  if (!isFinished(game)) return isUntouched(game) ? "new" : "started";
  return outcomeOf(game).won ? "won" : "lost";
}

const rankOf = ({ state, counts }: Day): number => STATES.indexOf(state) + Number(counts);

/** After an import, a day can have a game from each device. The one that got furthest stands. */
export function daysOf(games: readonly Game[], puzzle: Puzzle, language: Language): Days {
  const days = new Map<CalendarDate, Day>();
  for (const game of games) {
    if (game.game !== puzzle || game.origin.kind !== "daily") continue;
    if (languageOf(game) !== language) continue;
    const { date, dueAt } = game.origin;
    const state = stateOf(game);
    const day = { game, state, counts: state === "won" && isOnTime(dueAt, movesOf(game)) };
    const other = days.get(date);
    if (!other || rankOf(day) >= rankOf(other)) days.set(date, day);
  }
  return days;
}

/** For each finished day, whether it counts for the streak. */
export function resultsOf(days: Days): Map<CalendarDate, boolean> {
  const ended = [...days].filter(([, { state }]) => state === "won" || state === "lost");
  return new Map(ended.map(([date, { counts }]) => [date, counts]));
}

export function streakOf(days: Days, today: CalendarDate): Streak {
  return dailyStreak(resultsOf(days), today);
}

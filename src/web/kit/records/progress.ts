import { addDays, type CalendarDate, endOfDay } from "../../../core/daily/dates.ts";
import { doedleOf, type Puzzle } from "../../../core/daily/puzzles.ts";
import { dailyStreak, GRACE_MS, isOnTime, type Streak } from "../../../core/daily/streak.ts";
import type { Language } from "../../../core/languages/language.ts";
import {
  isFinished,
  isMatch,
  isUntouched,
  languageOf,
  movesOf,
  type Origin,
  type PlayedGame,
  type SoloGame,
  type WheelGame,
} from "./game-records.ts";
import { outcomeOf } from "./outcome.ts";

export type DailyGame = SoloGame | WheelGame;

export function puzzleOf(game: DailyGame): Puzzle {
  return game.game === "wheel" ? "wheel" : doedleOf(game.rules.boards);
}

export function puzzleRoute(puzzle: Puzzle, query: Record<string, string> = {}): string {
  const [, game, boards] = /(\D+)(\d?)/.exec(puzzle) ?? [];
  const search = new URLSearchParams({ ...(boards && { boards }), ...query });
  return `/daily/${game}?${search}`.replace(/\?$/, "");
}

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
export function daysOf(games: readonly PlayedGame[], puzzle: Puzzle, language: Language): Days {
  const days = new Map<CalendarDate, Day>();
  for (const game of games) {
    if (isMatch(game) || game.origin.kind !== "daily") continue;
    if (puzzleOf(game) !== puzzle || languageOf(game) !== language) continue;
    const { date, dueAt } = game.origin;
    const state = stateOf(game);
    const day = { game, state, counts: state === "won" && isOnTime(dueAt, movesOf(game)) };
    const other = days.get(date);
    if (!other || rankOf(day) >= rankOf(other)) days.set(date, day);
  }
  return days;
}

/** For each finished day, whether it counts for the streak. */
function resultsOf(days: Days): Map<CalendarDate, boolean> {
  const ended = [...days].filter(([, { state }]) => state === "won" || state === "lost");
  return new Map(ended.map(([date, { counts }]) => [date, counts]));
}

/** Today, unless yesterday's puzzle was begun before midnight and can still count. */
export function dayInPlay(days: Days, today: CalendarDate, now = Date.now()): CalendarDate {
  const yesterday = addDays(today, -1);
  const { game, state } = days.get(yesterday) ?? {};
  if (state !== "started" || game?.origin.kind !== "daily") return today;
  const { dueAt } = game.origin;
  return now < dueAt + GRACE_MS && isOnTime(dueAt, movesOf(game)) ? yesterday : today;
}

export function streakOf(days: Days, today: CalendarDate): Streak {
  return dailyStreak(resultsOf(days), dayInPlay(days, today));
}

export interface DailyRequest {
  readonly language: Language;
  readonly date: CalendarDate;
  /** For a new game, which is stored with its first move. */
  readonly id: string;
  readonly origin: Origin;
  readonly stored: DailyGame | undefined;
}

export function dailyRequest(
  games: readonly PlayedGame[],
  puzzle: Puzzle,
  language: Language,
  date: CalendarDate,
): DailyRequest {
  return {
    language,
    date,
    id: `daily-${puzzle}-${language}-${date}`,
    origin: { kind: "daily", date, dueAt: endOfDay(date) },
    stored: daysOf(games, puzzle, language).get(date)?.game,
  };
}

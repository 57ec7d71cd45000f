import type { CalendarDate } from "../../base/dates.ts";
import { addDays, endOfDay } from "../../base/dates.ts";
import { gameOf } from "../../game/game.ts";
import type { Played, Run } from "../../game/played.ts";
import { isFinished, isMatch, isUntouched, movesOf, playedAt } from "../../game/played.ts";
import { GAMES } from "../../games/list.ts";
import type { Language } from "../../languages/language.ts";
import { hasWords } from "../../languages/language.ts";
import type { ReadWordFile } from "../../words/files.ts";
import type { Challenge } from "../challenge.ts";
import { hasWon } from "../challenge.ts";
import { hasSameWords, stateOf } from "../setup.ts";
import type { Puzzle } from "./puzzles.ts";
import { puzzleOf } from "./puzzles.ts";
import type { Streak } from "./streak.ts";
import { dailyStreak, GRACE_MS, isOnTime } from "./streak.ts";

type DayState = "new" | "started" | "lost" | "won";

interface Day {
  readonly game: Run;
  readonly state: DayState;
  /** Won on its own day. */
  readonly counts: boolean;
}

export type Days = ReadonlyMap<CalendarDate, Day>;

function progressOf(game: Run): DayState {
  if (!isFinished(game)) return isUntouched(game) ? "new" : "started";
  return hasWon(game) ? "won" : "lost";
}

/** Two devices can each leave a run of one daily. The one that was finished first counts. */
function outranks(run: Run, other: Run): boolean {
  if (isFinished(run) !== isFinished(other)) return isFinished(run);
  if (isUntouched(run) !== isUntouched(other)) return isUntouched(other);
  // The run that is kept beside another has that one's id, and more.
  return (
    ((isFinished(run) && playedAt(run) - playedAt(other)) || run.id.length - other.id.length) < 0
  );
}

const dayOf = (game: Played): string | null =>
  game.origin.kind === "daily"
    ? dailyId(puzzleOf(game), game.rules.language, game.origin.date)
    : null;

/** All games, but of each daily only the run that counts. */
export function withoutRepeats(games: readonly Played[]): Played[] {
  const first = new Map<string, Run>();
  for (const game of games) {
    const day = dayOf(game);
    if (!day || isMatch(game)) continue;
    const other = first.get(day);
    if (!other || outranks(game, other)) first.set(day, game);
  }
  return games.filter((game) => (first.get(dayOf(game) ?? "") ?? game) === game);
}

export function daysOf(games: readonly Played[], puzzle: Puzzle, language: Language): Days {
  const days = new Map<CalendarDate, Day>();
  for (const game of withoutRepeats(games)) {
    if (isMatch(game) || game.origin.kind !== "daily") continue;
    if (puzzleOf(game) !== puzzle || game.rules.language !== language) continue;
    const { date, dueAt } = game.origin;
    const state = progressOf(game);
    days.set(date, { game, state, counts: state === "won" && isOnTime(dueAt, movesOf(game)) });
  }
  return days;
}

export function dailyId(puzzle: Puzzle, language: Language, date: CalendarDate): string {
  return `daily-${puzzle}-${language}-${date}`;
}

/** For each finished day, whether it counts for the streak. */
function endedDays(days: Days): Map<CalendarDate, boolean> {
  const ended = [...days].filter(([, { state }]) => state === "won" || state === "lost");
  return new Map(ended.map(([date, { counts }]) => [date, counts]));
}

/** Today, unless yesterday's puzzle was begun before midnight and can still count. */
export function dayInPlay(days: Days, today: CalendarDate, now: number): CalendarDate {
  const yesterday = addDays(today, -1);
  const { game, state } = days.get(yesterday) ?? {};
  if (state !== "started" || game?.origin.kind !== "daily") return today;
  const { dueAt } = game.origin;
  return now < dueAt + GRACE_MS && isOnTime(dueAt, movesOf(game)) ? yesterday : today;
}

export function streakOf(days: Days, today: CalendarDate, now: number): Streak {
  return dailyStreak(endedDays(days), dayInPlay(days, today, now));
}

/** What a daily is played as. */
export interface DailyRequest extends Pick<Run, "id" | "origin"> {
  /** Absent for a new game, which is stored with its first move. */
  readonly stored: Run | undefined;
}

export function dailyRequest(
  games: readonly Played[],
  puzzle: Puzzle,
  language: Language,
  date: CalendarDate,
): DailyRequest {
  return {
    id: dailyId(puzzle, language, date),
    origin: { kind: "daily", date, dueAt: endOfDay(date) },
    stored: daysOf(games, puzzle, language).get(date)?.game,
  };
}

/**
 * A challenge that is a current daily is played as that daily, which it would otherwise give away.
 * Its sender may be a day ahead or behind. A daily that was played here is found however old it is.
 */
export async function asDaily(
  challenge: Challenge,
  games: readonly Played[],
  today: CalendarDate,
  read: ReadWordFile,
): Promise<DailyRequest | null> {
  const [game, puzzle] = [gameOf(GAMES, challenge.game), puzzleOf(challenge)];
  const { language, boards = 1 } = challenge.rules;
  if (!hasWords(language) || !game.daily?.mayHaveSet(challenge)) return null;
  const played = [...daysOf(games, puzzle, language)]
    .filter(([, day]) => hasSameWords(game, stateOf(day.game), challenge))
    .map(([date]) => date);
  for (const date of [...[0, -1, 1].map((days) => addDays(today, days)), ...played]) {
    const daily = await game.daily.set(read, { language, date, boards });
    if (hasSameWords(game, daily, challenge)) return dailyRequest(games, puzzle, language, date);
  }
  return null;
}

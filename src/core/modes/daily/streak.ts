import { addDays, type CalendarDate } from "../../base/dates.ts";

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** A puzzle that is under way at midnight can still be won for the streak during this time. */
export const GRACE_MS = 3_600_000;

/** Whether these moves were played on the day that ended at `dueAt`. */
export function isOnTime(dueAt: number, moves: readonly { readonly at: number }[]): boolean {
  return moves.some(({ at }) => at < dueAt) && moves.every(({ at }) => at < dueAt + GRACE_MS);
}

/**
 * `results` says for each finished date whether it was won on time. Today breaks the streak only
 * once it is lost.
 */
export function dailyStreak(
  results: ReadonlyMap<CalendarDate, boolean>,
  today: CalendarDate,
): Streak {
  const lengths = new Map<CalendarDate, number>();
  for (const date of [...results.keys()].sort()) {
    lengths.set(date, results.get(date) ? (lengths.get(addDays(date, -1)) ?? 0) + 1 : 0);
  }
  const current = lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0;
  return { current, best: Math.max(0, ...lengths.values()) };
}

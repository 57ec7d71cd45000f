import { addDays, type CalendarDate, datesOnEarth } from "../base/dates.ts";
import { withPlaces } from "../base/places.ts";
import { sum } from "../base/sums.ts";
import type { DailyResult } from "../modes/daily/marking.ts";

/** As 2026-12. A season is a calendar month. */
export type Month = string;

const DROPPED_DAYS = 3;
/** A result that could not be sent on its date is still taken for this many days. */
const LATE_DAYS = 7;

export interface Winners {
  readonly month: Month;
  /** Empty if nobody played. */
  readonly members: readonly number[];
  readonly points: number;
  /** The month is over, but late results are still taken. It is never stored so. */
  readonly provisional?: true;
}

/** One member's results in one month. */
export interface Card {
  readonly member: number;
  readonly results: readonly DailyResult[];
}

export interface SeasonLine {
  readonly member: number;
  readonly place: number;
  readonly points: number;
  readonly days: number;
  /** Points for a day played, none dropped. */
  readonly average: number;
  readonly tries: number;
}

export const monthOf = (date: CalendarDate): Month => date.slice(0, 7);
export const firstDayOf = (month: Month): CalendarDate => `${month}-01`;
export const lastDayOf = (month: Month): CalendarDate => addDays(firstDayOf(nextMonth(month)), -1);
export const nextMonth = (month: Month): Month => monthOf(addDays(firstDayOf(month), 31));
export const daysIn = (month: Month): number => Number(lastDayOf(month).slice(8));

/** The earliest date whose results are still taken. The months before it are final. */
export function firstOpenDay(now: number): CalendarDate {
  return addDays(datesOnEarth(now).earliest, -LATE_DAYS);
}

export const monthBefore = (date: CalendarDate): Month =>
  monthOf(addDays(firstDayOf(monthOf(date)), -1));

/** Both ends included. */
export function monthsFrom(first: Month, last: Month): Month[] {
  return first > last ? [] : [first, ...monthsFrom(nextMonth(first), last)];
}

function pointsByDay(results: readonly DailyResult[], days: number): number[] {
  const points = Array<number>(days).fill(0);
  for (const result of results)
    (points[Number(result.date.slice(8)) - 1] as number) += result.points;
  return points;
}

/** A day not played, or yet to come, is among the worst, so a total never falls. */
function countedPoints(byDay: readonly number[], days: number): number {
  return sum(byDay.toSorted((a, b) => b - a).slice(0, days - DROPPED_DAYS));
}

/** A member's total after each day of the month, up to a date. */
export function raceOf({ results }: Card, until: CalendarDate): number[] {
  const days = daysIn(monthOf(until));
  const byDay = pointsByDay(results, days);
  return byDay
    .slice(0, Number(until.slice(8)))
    .map((_, day) => countedPoints(byDay.slice(0, day + 1), days));
}

export function seasonTable(cards: readonly Card[], month: Month): SeasonLine[] {
  const length = daysIn(month);
  const lines = cards.map(({ member, results }) => {
    const byDay = pointsByDay(results, length);
    const days = byDay.filter(Boolean).length;
    const tries = sum(results.map((result) => result.tries.length));
    const average = days && sum(byDay) / days;
    return { member, points: countedPoints(byDay, length), days, average, tries };
  });
  return withPlaces(lines, (a, b) => b.points - a.points || b.days - a.days || a.tries - b.tries);
}

export function winnersOf(cards: readonly Card[], month: Month): Winners {
  const first = seasonTable(cards, month).filter(({ place, days }) => place === 1 && days > 0);
  return { month, members: first.map(({ member }) => member), points: first[0]?.points ?? 0 };
}

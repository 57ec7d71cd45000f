import { type CalendarDate, daysBetween } from "../base/dates.ts";
import type { Language } from "../languages/language.ts";

export const FIRST_DAY: CalendarDate = "2026-10-01";

export const SCHEDULES = ["words", "phrases"] as const;
export type Schedule = (typeof SCHEDULES)[number];

/** One line to a day from its start, and round again until a later season starts. */
interface Season {
  readonly start: CalendarDate;
  readonly days: string[];
}

export function schedulePath(language: Language, schedule: Schedule): string {
  return `${language}/daily/${schedule}.txt`;
}

/** Seasons stand in order, each under its `[start date]`. */
export function parseSeasons(text: string): Season[] {
  const seasons: Season[] = [];
  for (const line of text.split("\n").map((line) => line.trim())) {
    if (line.startsWith("[")) seasons.push({ start: line.slice(1, -1), days: [] });
    else if (line && !line.startsWith("#")) seasons.at(-1)?.days.push(line);
  }
  return seasons;
}

/** The first day's puzzles are number 1. */
export function puzzleNumber(date: CalendarDate): number {
  return daysBetween(FIRST_DAY, date) + 1;
}

/** The first season also runs backwards, so a device with a slow clock still has a puzzle. */
export function seasonOn(seasons: readonly Season[], date: CalendarDate): Season {
  const season = seasons.findLast(({ start }) => start <= date) ?? seasons[0];
  if (!season?.days.length) throw new RangeError(`The schedule has nothing for ${date}.`);
  return season;
}

export function lineFor(seasons: readonly Season[], date: CalendarDate): string {
  const { start, days } = seasonOn(seasons, date);
  return days.at(daysBetween(start, date) % days.length) as string;
}

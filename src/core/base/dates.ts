/** A day on the calendar, as 2026-12-25. Two of them compare like strings. */
export type CalendarDate = string;

export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** Days are counted in UTC, where no clock change makes one longer than another. */
export function daysBetween(from: CalendarDate, to: CalendarDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isCalendarDate(text: string): boolean {
  const parses = /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
  // The parser takes 30 February for a day in March.
  return parses && addDays(text, 0) === text;
}

/** The date of a moment in the device's time zone. */
export function localDate(at: number): CalendarDate {
  const moment = new Date(at);
  const day = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(day).toISOString().slice(0, 10);
}

/** The midnight that ends a date in the device's time zone. */
export function endOfDay(date: CalendarDate): number {
  // With a time but no zone, the text is read as local time.
  return Date.parse(`${addDays(date, 1)}T00:00`);
}

export function startOfMonth(date: CalendarDate): CalendarDate {
  return `${date.slice(0, 8)}01`;
}

/** The dates of a month in weeks from Monday, with null for the days of other months. */
export function weeksOf(date: CalendarDate): (CalendarDate | null)[][] {
  const first = startOfMonth(date);
  const lead = (new Date(first).getUTCDay() + 6) % 7;
  const cell = (index: number): CalendarDate | null => {
    const day = addDays(first, index - lead);
    return startOfMonth(day) === first ? day : null;
  };
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => cell(week * 7 + weekday)),
  ).filter((week) => week.some(Boolean));
}

/** The dates that it is somewhere on earth, from UTC−12 to UTC+14. */
export function datesOnEarth(at: number): { earliest: CalendarDate; latest: CalendarDate } {
  const dateAt = (hours: number): string =>
    new Date(at + hours * HOUR_MS).toISOString().slice(0, 10);
  return { earliest: dateAt(-12), latest: dateAt(14) };
}

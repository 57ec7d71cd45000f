import { afterEach, expect, test, vi } from "vitest";
import { addDays, daysBetween, endOfDay, isCalendarDate, localDate, weeksOf } from "./dates.ts";

afterEach(vi.unstubAllEnvs);

test.each([
  ["the night that clocks go back", "Europe/Berlin", "2026-10-25", 25],
  ["the night that clocks go forward", "Europe/Berlin", "2027-03-28", 23],
  ["a day whose first hour does not exist", "America/Santiago", "2027-09-05", 23],
  ["a change of half an hour", "Australia/Lord_Howe", "2026-10-04", 23.5],
  ["a leap day", "Pacific/Kiritimati", "2028-02-29", 24],
])("%s is one date from midnight to midnight", (_, zone, date, hours) => {
  vi.stubEnv("TZ", zone);
  const [start, end] = [endOfDay(addDays(date, -1)), endOfDay(date)];
  expect((end - start) / 3_600_000).toBe(hours);
  expect([start - 1, start, end - 1, end].map((at) => daysBetween(date, localDate(at)))).toEqual([
    -1, 0, 0, 1,
  ]);
});

test.each([
  ["Pacific/Kiritimati", "2026-11-11"],
  ["Europe/Copenhagen", "2026-11-10"],
  ["Pacific/Pago_Pago", "2026-11-09"],
])("one moment in %s is on %s", (zone, date) => {
  vi.stubEnv("TZ", zone);
  expect(localDate(Date.parse("2026-11-10T10:30Z"))).toBe(date);
});

test.each([
  ["2028-02-29", true],
  ["2027-02-29", false],
  ["2026-13-01", false],
  ["2026-1-1", false],
  ["2026-10-01T00:00", false],
  ["", false],
])("%j is a date: %s", (text, expected) => {
  expect(isCalendarDate(text)).toBe(expected);
});

test.each([
  ["starts on a Sunday", "2026-11-15", 6, 6, 30],
  ["fills four weeks", "2027-02-28", 4, 0, 28],
])("a month that %s", (_, date, rows, lead, days) => {
  const weeks = weeksOf(date);
  expect(weeks).toHaveLength(rows);
  expect(weeks.flat().findIndex(Boolean)).toBe(lead);
  expect(weeks.flat().filter(Boolean)).toHaveLength(days);
});

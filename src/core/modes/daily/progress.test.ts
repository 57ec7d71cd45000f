import { afterEach, expect, test, vi } from "vitest";
import { endOfDay } from "../../base/dates.ts";
import { dailyGame, FIVE_MISSES } from "../../testing/runs.ts";
import { daysOf, streakOf, withoutRepeats } from "./progress.ts";

const [SUNDAY, MONDAY, TODAY] = ["2026-11-08", "2026-11-09", "2026-11-10"];
const won = (date, setting) => dailyGame(date, "SLATE CRANE", setting);
const late = { id: "from-the-archive", at: endOfDay(TODAY) - 60_000 };
const streak = (games) =>
  streakOf(daysOf(games, "doedle", "en"), TODAY, endOfDay(TODAY) - 1).current;

afterEach(vi.unstubAllEnvs);

test.each([
  ["wins on three days running", [won(SUNDAY), won(MONDAY), won(TODAY)], 3],
  ["today under way", [won(MONDAY), dailyGame(TODAY, "SLATE", { open: true })], 1],
  ["today lost", [won(MONDAY), dailyGame(TODAY, FIVE_MISSES)], 0],
  ["a gap filled from the archive", [won(SUNDAY), won(MONDAY, late), won(TODAY)], 1],
  ["a gap won in another language", [won(SUNDAY), won(MONDAY, { language: "de" }), won(TODAY)], 1],
  [
    "a day lost first, and then won on another device",
    [won(TODAY, late), dailyGame(TODAY, FIVE_MISSES)],
    0,
  ],
  ["a day won on time on another device", [won(MONDAY), won(MONDAY, late), won(TODAY)], 2],
])("%s", (_, games, expected) => {
  expect(streak(games)).toBe(expected);
});

test("a flight across the date line leaves a streak as it was", () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  const games = [won(SUNDAY), won(MONDAY)];
  vi.stubEnv("TZ", "Pacific/Auckland");
  expect(streak(games)).toBe(2);
});

test("of several runs of one daily, only one is left to open", () => {
  const begun = (date, guess) => dailyGame(date, guess, { open: true });
  const games = [begun(MONDAY, "SLATE"), won(MONDAY), begun(TODAY, "SLATE"), begun(TODAY, "TIGER")];
  games[2] = { ...games[2], id: `${games[2].id}-copy` };
  expect(withoutRepeats(games)).toEqual([games[1], games[3]]);
});

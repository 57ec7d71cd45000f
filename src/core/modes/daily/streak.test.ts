import { expect, test } from "vitest";
import { addDays } from "../../base/dates.ts";
import { dailyStreak, isOnTime } from "./streak.ts";

const TODAY = "2026-11-02";

// One sign to a day, ending today: W counts, x is finished but does not, and a dot is not played.
test.each([
  ["nothing played", "...", 0, 0],
  ["wins on three days running", "WWW", 3, 3],
  ["today still open", "WWW.", 3, 3],
  ["today lost", "WWWx", 0, 3],
  ["a day left out", "WWW.W", 1, 3],
  ["yesterday left out", "WW..", 0, 2],
  ["a gap won in the archive", "WWxWW", 2, 2],
  ["across a clock change and a month's end", "WWWWWWWWWWW", 11, 11],
])("%s", (_, days, current, best) => {
  const results = [...days]
    .map((sign, index) => [addDays(TODAY, index + 1 - days.length), sign])
    .filter(([, sign]) => sign !== ".")
    .map(([date, sign]) => [date, sign === "W"]);
  expect(dailyStreak(new Map(results.reverse()), TODAY)).toEqual({ current, best });
});

test.each([
  ["on the day", [-60, -59], true],
  ["over midnight", [-1, 3], true],
  ["begun at midnight", [0, 3], false],
  ["begun on the day and finished the next morning", [-1, 480], false],
])("played %s (minutes from midnight: %j) is on time: %s", (_, minutes, expected) => {
  expect(
    isOnTime(
      0,
      minutes.map((minute) => ({ at: minute * 60_000 })),
    ),
  ).toBe(expected);
});

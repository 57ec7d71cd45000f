import { expect, test } from "vitest";
import { addDays } from "../base/dates.ts";
import { loadDailyPhrase } from "../games/wheel/daily.ts";
import { lineFor, parseSeasons } from "./schedule.ts";

const SCHEDULE = "# Note\r\n[2026-10-01]\r\nA\r\nB\r\n\r\nC\r\n[2026-10-08]\r\nX\r\nY\r\n";

test.each([
  ["the first day", "2026-10-01", "A"],
  ["the season's last line", "2026-10-03", "C"],
  ["the second time round", "2026-10-04", "A"],
  ["the eve of a later season", "2026-10-07", "A"],
  ["the start of a later season", "2026-10-08", "X"],
  ["a year on", "2027-10-08", "Y"],
  ["a clock that is set before the first day", "2026-09-30", "C"],
])("%s", (_, date, line) => {
  expect(lineFor(parseSeasons(SCHEDULE), date)).toBe(line);
});

test("spins that would beat a perfect player are passed over", async () => {
  const read = async () => "[2026-10-01]\nSayings\tThe quick brown fox jumps over the lazy dog";
  const seeds = [];
  for (let day = 0; day < 1000; day++) {
    seeds.push((await loadDailyPhrase(read, "en", addDays("2026-10-01", day))).seed);
  }
  expect(seeds[0]).toBe("daily:en:2026-10-01:0");
  expect(seeds.filter((seed) => !seed.endsWith(":0"))).toMatchInlineSnapshot(`
    [
      "daily:en:2027-06-08:1",
      "daily:en:2027-06-10:1",
      "daily:en:2028-05-08:1",
    ]
  `);
});

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isCalendarDate } from "../../src/core/daily/dates.ts";
import {
  DAILY_LENGTH,
  FIRST_DAY,
  loadDailyWheel,
  loadDailyWord,
  parseSeasons,
  SCHEDULES,
  schedulePath,
} from "../../src/core/daily/schedule.ts";
import { hasKey, isLetter, isSpellable, LANGUAGES, normalise } from "../../src/core/letters.ts";
import { decide, startWheel } from "../../src/core/wheel/wheel.ts";
import { suitsWheel } from "../../src/core/words/pack.ts";
import { CONTENT_FOLDER, readContent } from "./inputs.ts";

/** Add a line for a new season. Changing a line changes days that people have played. */
const PINS = [
  "en words 2026-10-01 364 2bc430d916518361",
  "en phrases 2026-10-01 366 7e5ec0fb37cf84be",
  "de words 2026-10-01 451 ea26947ef85c5732",
  "de phrases 2026-10-01 347 6a2d8ce6cbfbe7ec",
  "da words 2026-10-01 407 5484420135e4ae4b",
  "da phrases 2026-10-01 334 0397d804108e55ad",
];

const read = (path) => readFileSync(join(CONTENT_FOLDER, path), "utf8");
const seasonsOf = (language, schedule) => parseSeasons(read(schedulePath(language, schedule)));

test("no season has changed", () => {
  const pins = LANGUAGES.flatMap((language) =>
    SCHEDULES.flatMap((schedule) =>
      seasonsOf(language, schedule).map(({ start, days }) => {
        const hash = createHash("sha256").update(days.join("\n")).digest("hex").slice(0, 16);
        return `${language} ${schedule} ${start} ${days.length} ${hash}`;
      }),
    ),
  );
  expect(pins).toEqual(PINS);
});

test.each([
  ["en", "2026-10-01", "MODEL", "Special effects", [800, 800, 1500, 500]],
  ["en", "2026-11-10", "ARROW", "Taxi driver", [400, 100, 700, "extra-turn"]],
  ["de", "2026-11-10", "ANRUF", "Tag der Deutschen Einheit", [900, 900, "extra-turn", 900]],
  ["da", "2026-11-10", "GLANS", "Andesteg til mortensaften", [1200, 700, 800, 200]],
])(
  "%s on %s is still %s and %s, with the spins %j",
  async (language, date, word, phrase, spins) => {
    expect(await loadDailyWord(read, language, date)).toBe(word);
    const wheel = startWheel(await loadDailyWheel(read, language, date));
    const prizeOf = (_, spin) =>
      decide({ ...wheel, spins: spin }, { type: "spin" }, { now: 0, solving: false })[0].prize;
    expect(wheel.phrase.text).toBe(phrase);
    expect(spins.map(prizeOf)).toEqual(spins);
  },
);

describe.each(LANGUAGES)("%s", (language) => {
  const linesOf = (schedule) => seasonsOf(language, schedule).flatMap(({ days }) => days);
  const words = linesOf("words");
  const phrases = linesOf("phrases").map((line) => normalise(line.split("\t")[1] ?? "", language));

  test.each(SCHEDULES)("%s: seasons stand in order, and none repeats a line", (schedule) => {
    const seasons = seasonsOf(language, schedule);
    const starts = seasons.map(({ start }) => start);
    expect(starts[0]).toBe(FIRST_DAY);
    expect([...new Set(starts.filter(isCalendarDate))].sort()).toEqual(starts);
    for (const { days } of seasons) expect([...new Set(days)]).toEqual(days);
  });

  test("every word can be typed, and every phrase shown and won", () => {
    const isWord = (word) => word.length === DAILY_LENGTH && isSpellable(word, language);
    const isPhrase = (text) => {
      const letters = [...text].filter(isLetter);
      return (
        suitsWheel({ text }) &&
        letters.length > 0 &&
        letters.every((letter) => hasKey(letter, language))
      );
    };
    expect(words.filter((word) => !isWord(word))).toEqual([]);
    expect(phrases.filter((text) => !isPhrase(text))).toEqual([]);
  });

  test("nothing is blocked", () => {
    const blocked = new Set(readContent(`${language}/blocked.txt`));
    const all = [...words, ...phrases.flatMap((text) => text.match(/\p{L}+/gu))];
    expect(all.filter((word) => blocked.has(word))).toEqual([]);
  });
});

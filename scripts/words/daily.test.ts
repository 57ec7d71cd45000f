import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isCalendarDate } from "../../src/core/base/dates.ts";
import { DAILY_LENGTH, loadDailyWords } from "../../src/core/games/doedle/daily.ts";
import { loadDailyPhrase } from "../../src/core/games/wheel/daily.ts";
import { SEGMENTS } from "../../src/core/games/wheel/segments.ts";
import { spinOfSeed } from "../../src/core/games/wheel/wheel.ts";
import { LANGUAGES } from "../../src/core/languages/language.ts";
import { hasKey, isLetter, isSpellable, normalise } from "../../src/core/languages/letters.ts";
import { fitsPhraseBoard } from "../../src/core/words/pack.ts";
import { FIRST_DAY, parseSeasons, SCHEDULES, schedulePath } from "../../src/core/words/schedule.ts";
import { CONTENT_FOLDER, readContent } from "./inputs.ts";

/** Add a line for a new season. Changing a line changes days that people have played. */
const PINS = [
  "en words 2026-10-01 364 2bc430d916518361",
  "en words 2027-09-30 470 651220590fffc90d",
  "en phrases 2026-10-01 366 7e5ec0fb37cf84be",
  "en phrases 2027-10-02 470 ded38afef53f52f7",
  "de words 2026-10-01 451 ea26947ef85c5732",
  "de words 2027-12-26 380 7ed47951468b043a",
  "de phrases 2026-10-01 347 6a2d8ce6cbfbe7ec",
  "de phrases 2027-09-13 480 92e37aec46200b8e",
  "da words 2026-10-01 407 5484420135e4ae4b",
  "da words 2027-11-12 420 7beeb618f20b4345",
  "da phrases 2026-10-01 334 0397d804108e55ad",
  "da phrases 2027-08-31 490 acb7ae6d7200aabd",
  "es words 2026-10-01 529 506dd077fbdd7556",
  "es phrases 2026-10-01 398 43de333a1a99897b",
  "fr words 2026-10-01 584 4ab4c0a1647dcf04",
  "fr phrases 2026-10-01 402 c921c331df390ca6",
  "it words 2026-10-01 537 2997183536719554",
  "it phrases 2026-10-01 399 7606025b583eb816",
  "nl words 2026-10-01 476 d1900cb72080304d",
  "nl phrases 2026-10-01 403 ecc590760b018675",
  "pt words 2026-10-01 548 12ed90169d8e7f11",
  "pt phrases 2026-10-01 400 c095f653e0fefcc8",
  "sv words 2026-10-01 476 5b9998069a738ffc",
  "sv phrases 2026-10-01 408 de8f7dda8a31d245",
  "pl words 2026-10-01 478 7b7d811c8a3bbad5",
  "pl phrases 2026-10-01 405 0e3ee5a0ad80967b",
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
    expect(await loadDailyWords(read, language, date)).toEqual([word]);
    const { text, seed } = await loadDailyPhrase(read, language, date);
    const prizeOf = (_, spins) => SEGMENTS[spinOfSeed(seed, { spins })];
    expect(text).toBe(phrase);
    expect(spins.map(prizeOf)).toEqual(spins);
  },
);

test("the words of the dailies with several boards have not changed", async () => {
  const wordsFor = (boards) => loadDailyWords(read, "en", "2026-12-26", boards);
  expect(await wordsFor(2)).toEqual(["GRAND", "NUDGE"]);
  expect(await wordsFor(4)).toEqual(["CIDER", "CLAIM", "COMMA", "CLIMB"]);
});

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
        fitsPhraseBoard(text) &&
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

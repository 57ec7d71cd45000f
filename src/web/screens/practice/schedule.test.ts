import { expect, test } from "vitest";
import { addDays, endOfDay } from "../../../core/daily/dates.ts";
import { mergeCards, standingOf } from "../../kit/practice/decks.ts";
import { review } from "./schedule.ts";

const DAY = "2027-01-10";
const noonOf = (date) => endOfDay(date) - 12 * 3600_000;
const PACK = {
  language: "en",
  entries: [..."abcdefghijkl"].map((letter) => ({ text: `word${letter}` })),
};

test("the fewer rows a word takes, the later it comes back, and a miss comes back the next day", () => {
  const dues = [null, 4, 2, 1].map((rows) => review("worda", undefined, rows, noonOf(DAY)).due);
  expect(dues[0]).toBe(addDays(DAY, 1));
  expect([...new Set(dues)].sort()).toEqual(dues);
});

test("a day brings what is due and ten new words, and a word is known until it is missed", () => {
  const cards = [
    review("worda", undefined, 1, noonOf(DAY)),
    review("wordb", undefined, null, noonOf(DAY)),
  ];
  expect(standingOf(PACK, { cards }, DAY)).toMatchObject({
    today: { length: 8 },
    known: 1,
    words: 12,
  });
  expect(standingOf(PACK, { cards }, addDays(DAY, 1)).today).toMatchObject({
    0: { text: "wordb" },
    length: 11,
  });
  const lapse = review("worda", cards[0], null, noonOf(cards[0].due));
  expect(standingOf(PACK, { cards: mergeCards([lapse], cards) }, DAY).known).toBe(0);
});

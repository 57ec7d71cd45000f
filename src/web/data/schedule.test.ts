import { afterEach, expect, test, vi } from "vitest";
import { addDays, endOfDay } from "../../core/base/dates.ts";
import { LEARNING_GAME } from "../../core/games/list.ts";
import { MISSES, planPractice } from "../../core/modes/practice.ts";
import { mergeDecks } from "./merges.ts";
import { review } from "./schedule.ts";

const DAY = "2027-01-10";
const noonOf = (date) => endOfDay(date) - 12 * 3600_000;
const PACK = {
  id: "week",
  language: "en",
  entries: [..."abcdefghijkl"].map((letter) => ({ text: `word${letter}` })),
};

test("the fewer rows a word takes, the later it comes back, and a miss comes back the next day", () => {
  const dues = [null, 4, 2, 1].map((rows) => review("worda", undefined, rows, noonOf(DAY)).due);
  expect(dues[0]).toBe(addDays(DAY, 1));
  expect([...new Set(dues)].sort()).toEqual(dues);
});

test("a day brings what is due and ten new words, and a word is known until it is missed", async () => {
  const cards = [
    review("worda", undefined, 1, noonOf(DAY)),
    review("wordb", undefined, null, noonOf(DAY)),
  ];
  expect(planPractice(LEARNING_GAME, PACK, { cards }, DAY)).toMatchObject({
    today: { length: 8 },
    known: 1,
    words: 12,
  });
  expect(planPractice(LEARNING_GAME, PACK, { cards }, addDays(DAY, 1)).today).toMatchObject({
    0: { text: "wordb" },
    length: 11,
  });
  const lapse = review("worda", cards[0], null, noonOf(cards[0].due));
  expect(
    planPractice(LEARNING_GAME, PACK, await mergeDecks({ cards }, { cards: [lapse] }), DAY).known,
  ).toBe(0);
});

test("misses are all due at once, whatever their length or script", () => {
  const entries = [
    ...PACK.entries,
    { text: "I" },
    { text: "ねこ" },
    { text: "a very long phrase that no board holds" },
  ];
  expect(
    planPractice(LEARNING_GAME, { ...PACK, id: `${MISSES}1`, entries }, undefined, DAY).today,
  ).toEqual(entries);
});

afterEach(() => vi.unstubAllEnvs());

/** A word is missed in the evening, and then found on each morning on which it is due. */
function course(zone, first, evening, morning) {
  vi.stubEnv("TZ", zone);
  const cards = [review("worda", undefined, null, Date.parse(`${first}T${evening}`))];
  while (cards.length < 4)
    cards.push(review("worda", cards.at(-1), 2, Date.parse(`${cards.at(-1).due}T${morning}`)));
  return cards.map(({ due, stability }) => [due, stability]);
}

test.each([
  ["America/Los_Angeles", "2027-01-10", "19:00", "07:30"],
  ["Pacific/Auckland", "2027-01-10", "12:30", "14:00"],
  ["America/Los_Angeles", "2027-03-13", "23:30", "00:30"],
  ["America/Los_Angeles", "2026-11-01", "00:30", "23:30"],
  ["Europe/Berlin", "2027-03-27", "23:30", "00:30"],
])("days are the player's own in %s, from %s on", (zone, first, evening, morning) => {
  const own = course(zone, first, evening, morning);
  expect(own).toEqual(course("Europe/Berlin", first, "12:00", "12:00"));
  expect(own[0][0]).toBe(addDays(first, 1));
  expect(own[1][1]).toBeGreaterThan(2 * own[0][1]);
});

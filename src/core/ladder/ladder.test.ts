import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "../base/dates.ts";
import { seededRandom } from "../base/random.ts";
import { foundArena, NO_ARENA, stageOf } from "./arena.ts";
import { BOT_DEVIATION, BOT_RATINGS, nearestBot } from "./bots.ts";
import { haveMetEnough, isProvisional, listedUntil, NEWCOMER } from "./career.ts";
import { enter, evolveField, MAX_ARENA_PLAYERS, noteResult, rankField } from "./field.ts";
import { pairUp } from "./pairing.ts";
import { withResult } from "./rate.ts";

const EQUAL = { rating: 1500, deviation: 100 };
const after = (career, score, more = {}) =>
  withResult(career, {
    id: `${career.matches}`,
    rival: "ben",
    against: EQUAL,
    score,
    at: 1,
    ...more,
  });
const afterAll = (scores) => scores.reduce((career, score) => after(career, score), NEWCOMER);

describe("a rating", () => {
  test("takes a result once", () => {
    const once = after(NEWCOMER, 1, { id: "x" });
    expect(once.rating).toBeGreaterThan(1500);
    expect(after(after(once, 0), 1, { id: "x" }).matches).toBe(2);
  });

  test("is provisional for ten matches, and keeps the record against each rival", () => {
    const nine = afterAll([1, 1, 0, 0.5, 1, 0, 1, 1, 0]);
    expect([isProvisional(nine), isProvisional(after(nine, 1))]).toEqual([true, false]);
    expect(nine.rivals).toMatchObject([{ rival: "ben", wins: 5, draws: 1, losses: 3 }]);
  });

  test("moves further after a year without play", () => {
    const settled = afterAll(Array.from({ length: 60 }, (_, index) => index % 2));
    const gain = (at) => after(settled, 1, { at }).rating - settled.rating;
    expect(gain(365 * DAY_MS)).toBeGreaterThan(3 * gain(2));
  });

  test("stays bounded however much is played, and its history still starts with the first match", () => {
    let career = NEWCOMER;
    for (let at = 1; at <= 3000; at++) career = after(career, at % 2, { at, rival: `${at}` });
    expect(JSON.stringify(career).length).toBeLessThan(30_000);
    expect([career.history[0][0], career.history.at(-1)[0]]).toEqual([1, 3000]);
  });

  test("counts the same two people five times in 24 hours", () => {
    const met = (times) => afterAll(Array(times).fill(1));
    expect([4, 5].map((times) => haveMetEnough(met(times), "ben", DAY_MS))).toEqual([false, true]);
    expect(haveMetEnough(met(5), "ben", DAY_MS + 1)).toBe(false);
    expect(haveMetEnough(met(5), "cy", 2)).toBe(false);
  });

  test("is listed only by choice, and for 30 days after a match", () => {
    const chose = { ...NEWCOMER, isListed: true };
    expect([chose, after(NEWCOMER, 1), after(chose, 1)].map(listedUntil)).toEqual([
      0,
      0,
      1 + 30 * DAY_MS,
    ]);
  });

  test.each([800, 1100, 1500, 1900, 2400])(
    "finds a strength of %i within a bot's step in 20 matches",
    (strength) => {
      const random = seededRandom(`${strength}`);
      const errors = Array.from({ length: 100 }, () => {
        let career = NEWCOMER;
        while (career.matches < 20) {
          const rating = BOT_RATINGS[nearestBot(career.rating)];
          const score = Number(random() < 1 / (1 + 10 ** ((rating - strength) / 400)));
          career = after(career, score, { against: { rating, deviation: BOT_DEVIATION } });
        }
        return Math.abs(career.rating - strength);
      });
      expect(errors.filter((error) => error <= 240).length).toBeGreaterThanOrEqual(95);
    },
  );
});

describe("pairing", () => {
  const seeker = (strength, waitedMs = 0, avoids = undefined) => ({
    id: `${strength}`,
    strength,
    waitedMs,
    avoids,
  });
  const pairs = (...seekers) =>
    pairUp(seekers).map((pair) =>
      pair
        .map(({ id }) => id)
        .sort()
        .join(),
    );

  test("gives the nearest, within a range that widens", () => {
    expect(pairs(seeker(1500, 10), seeker(1580), seeker(1530))).toEqual(["1500,1530"]);
    expect(pairs(seeker(1000, 3000), seeker(1500), seeker(2400))).toEqual([]);
    expect(pairs(seeker(1000, 4000), seeker(1500), seeker(2400))).toEqual(["1000,1500"]);
  });

  test("lets two who are alone meet within a second, however far apart", () => {
    expect(pairs(seeker(800, 1000), seeker(2900, 300))).toEqual([]);
    expect(pairs(seeker(800, 1000), seeker(2900, 1000))).toEqual(["2900,800"]);
  });

  test("avoids the last rival for as long as another may come", () => {
    const both = (ms) => [seeker(10, ms, "11"), seeker(11, ms, "10")];
    expect(pairs(...both(5000))).toEqual([]);
    expect(pairs(...both(5000), seeker(90))).toEqual(["10,90"]);
    expect(pairs(...both(20_000))).toEqual(["10,11"]);
  });

  test("pairs nobody twice, and in the end all but one", () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.integer({ min: 100, max: 3000 })), (ratings) => {
        const ids = pairUp(ratings.map((rating) => seeker(rating, 30_000)))
          .flat()
          .map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
        expect(ids.length).toBe(ratings.length - (ratings.length % 2));
      }),
      { seed: 30 },
    );
  });
});

describe("an arena", () => {
  const fieldOf = (...holders) =>
    holders.map((holder) => ({ type: "entered", holder })).reduce(evolveField, []);
  const played = (field, scores, pair = ["a", "b"]) =>
    scores.reduce(
      (state, score, index) =>
        noteResult(state, `${pair}${index}`, pair, score).reduce(evolveField, state),
      field,
    );

  test.each([
    [
      [1, 1],
      [4, 0],
    ],
    [
      [1, 1, 1, 1],
      [10, 0],
    ],
    [
      [1, 1, 0, 1],
      [6, 2],
    ],
    [
      [1, 1, 0.5, 1],
      [7, 1],
    ],
  ])("the scores %j give the points %j", (scores, points) => {
    expect(played(fieldOf("a", "b"), scores).map((each) => each.points)).toEqual(points);
  });

  test("takes a result once, and none for someone who is not in it", () => {
    const field = played(fieldOf("a", "b"), [1]);
    expect(noteResult(field, "a,b0", ["a", "b"], 1)).toEqual([]);
    expect(noteResult(field, "new", ["a", "c"], 1)).toEqual([]);
  });

  test("of two with the same points, the one with fewer matches is ahead", () => {
    const field = played(played(fieldOf("a", "b", "c", "d"), [1, 0]), [1], ["c", "d"]);
    expect(rankField(field).map(({ holder, place }) => holder + place)).toEqual([
      "c1",
      "a2",
      "b2",
      "d4",
    ]);
  });

  test("takes 500 players, each once", () => {
    const full = fieldOf(...Array.from({ length: MAX_ARENA_PLAYERS }, (_, index) => `${index}`));
    expect(enter(full, "new", ["new"])).toEqual({ refused: "arena-full" });
    expect(enter(full, "new", ["new", "7"])).toEqual([]);
  });

  test("is over only when its last match is", () => {
    const arena = { startsAt: 1000, endsAt: 2000 };
    const stages = [
      [0, 999],
      [0, 1000],
      [2, 99_000],
      [0, 99_000],
    ].map((given) => stageOf(arena, ...given));
    expect(stages).toEqual(["soon", "on", "closing", "over"]);
  });

  test.each([
    [{ title: " " }, null, "arena-unnamed"],
    [{ title: "Cup" }, 0, "bad-start"],
    [{ title: "Cup" }, 500 * DAY_MS, "bad-start"],
  ])("%j at %s is refused", (charter, startsAt, refused) => {
    expect(foundArena(NO_ARENA, charter, { startsAt, minutes: 10 }, DAY_MS)).toEqual({ refused });
  });
});

import { expect, test } from "vitest";
import { MATCHES } from "../games/list.ts";
import { WheelRoom } from "../games/wheel/match/testing/wheel-room.ts";
import { DEFAULT_SETTINGS, playing, TestRoom } from "../testing/room.ts";
import { GRACE_MS } from "./limits.ts";

const wordNumber = (room) => room.view.match.wordNumber;

test.each([
  [
    "party",
    true,
    {
      easy: true,
      quota: "all",
      scoring: "rows",
      skip: true,
      showMissed: true,
      colours: true,
      suddenDeath: "podium",
    },
  ],
  [
    "class",
    false,
    {
      quota: "all",
      showHints: true,
      showMissed: true,
      waitForHost: true,
      suddenDeath: "none",
      countdownMs: null,
      wordMs: null,
    },
  ],
  ["classic", true, {}],
])("the preset %s sets its switches and no others", (preset, hostPlays, switches) => {
  const room = new TestRoom(2, { length: 4 });
  room.host({ type: "preset", preset });
  expect(room.standings[0].playing).toBe(hostPlays);
  for (const each of ["party", "class", preset]) room.host({ type: "preset", preset: each });
  expect(room.view.settings).toEqual({ ...DEFAULT_SETTINGS, length: 4, ...switches });
  // A host who watches goes on watching.
  expect(room.standings[0].playing).toBe(false);
  room.host({ type: "configure", game: "wheel", settings: {} });
  expect(room.view.settings.suddenDeath).toBe(switches.suddenDeath ?? "all");
});

test("Class plays Wheel all at once and no game has a clock, while other presets leave those choices alone", () => {
  const room = new WheelRoom(3, { format: "all" }, ["Otter", "Heron"]);
  room.host({ type: "preset", preset: "party" });
  expect(room.view.settings).toMatchObject({ format: "all", phraseMs: 120_000 });
  room.host({ type: "configure", settings: { format: "turns" } });
  room.host({ type: "preset", preset: "class" });
  room.host({ type: "configure", settings: { waitForHost: false } });
  room.host({ type: "preset", preset: "classic" });
  expect(room.view.settings).toMatchObject({ format: "turns", phraseMs: 120_000 });
  room.host({ type: "preset", preset: "class" });
  expect(room.view.settings.format).toBe("all");
  for (const { id: game } of MATCHES) {
    room.host({ type: "configure", game, settings: {} });
    room.begin();
    expect(room.view.match).toMatchObject({
      endsInMs: null,
      closesInMs: null,
      rules: { words: 2 },
    });
    room.host("end-match");
  }
});

test("everyone can solve, for a point and one for each row left", () => {
  const room = playing(5, { quota: "all", scoring: "rows" });
  room.fumble(1, 1, ...Array(9).fill(2));
  room.solve(0, 1, 2, 3);
  expect([wordNumber(room), room.points]).toEqual([0, [10, 8, 1, 10, 0]]);
  room.solve(4);
  expect(wordNumber(room)).toBe(1);
});

test.each([
  ["all", ["0,1", "3,4"]],
  ["podium", ["0,1"]],
  ["none", []],
])("sudden death for %s", (suddenDeath, ties) => {
  const room = playing(5, { format: "sprint", suddenDeath });
  room.fumble(3, 4);
  room.solve(0, 0, 1, 1, 2);
  room.host("end-match");
  expect(room.view.match.ties.map(String)).toEqual(ties);
});

test("the host's Next holds the match and its countdown, and a second tap does nothing", () => {
  const room = playing(2, { waitForHost: true, words: 3, showMissed: true });
  const word = room.secret(0);
  room.wait(10_000);
  room.solve(0);
  room.wait(3_600_000);
  expect(room.view.match).toMatchObject({
    heldAfter: 0,
    wordNumber: null,
    play: { ended: { word } },
  });
  room.host({ type: "next", wordNumber: 0 });
  expect(room.view.match).toMatchObject({ heldAfter: null, wordNumber: 1, endsInMs: 290_000 });
  room.solve(0);
  room.host({ type: "next", wordNumber: 0 });
  expect(room.view.match.heldAfter).toBe(1);
  room.host("next");
  room.solve(0);
  expect(room.view.match.heldAfter).toBe(2);
  room.host("next");
  expect(room.match.stage).toBe("over");
});

test("ending a word or a match twice ends one", () => {
  const room = playing(2);
  room.fumble(0, 1);
  for (const _ of [1, 2]) room.host({ type: "end-word", wordNumber: 0 });
  expect(wordNumber(room)).toBe(1);
  for (const _ of [1, 2]) room.host({ type: "end-match", stage: "regular" });
  expect(room.match.stage).toBe("sudden-death");
});

test("Skip is a miss, where it is allowed", () => {
  const [room, strict] = [playing(2, { skip: true }), playing(2)];
  expect([room, strict].map((each) => each.move(0, { type: "skip" }))).toEqual([
    null,
    "bad-request",
  ]);
  expect(room.seat(0).board).toMatchObject({ status: "missed", skipped: true, word: null });
});

test("easy words are the only ones drawn", () => {
  const room = playing(2, { easy: true, format: "sprint" });
  room.solve(0, 0, 0);
  expect(new Set(room.match.words.map(({ word }) => word))).toEqual(new Set(["APPLE", "TIGER"]));
});

test("colours are shown without letters, and for no more than twelve", () => {
  const trails = [playing(2), playing(12, { colours: true }), playing(13, { colours: true })].map(
    (room) => {
      room.solve(0);
      return room.standings[0].trail;
    },
  );
  expect(trails).toEqual(["", "ccccc", ""]);
});

test("help is a first letter, two lives or a token, for one player alone", () => {
  const rooms = [new TestRoom(2), new WheelRoom(2, { format: "all" }), new WheelRoom(2)];
  for (const room of rooms) {
    room.host({ type: "help", seat: 1, helped: true });
    room.host("start");
  }
  const [doedle, ...wheels] = rooms;
  expect([0, 1].map((seat) => doedle.seat(seat).board.first)).toEqual([
    undefined,
    doedle.secret(1)[0],
  ]);
  expect(wheels.map(({ standings }) => standings.map(({ progress }) => progress))).toEqual([
    [5, 7],
    [0, 1],
  ]);
  expect(doedle.standings.map(({ helped }) => helped)).toEqual([false, true]);
});

test.each([
  ["Doedle", () => new TestRoom(3)],
  ["Wheel", () => new WheelRoom(3)],
])("in %s, a phone that wakes during the first count-in plays the first word", (_, make) => {
  const room = make();
  room.drop(2);
  room.wait(GRACE_MS);
  room.host("start");
  room.wait(2000);
  room.connect(2);
  expect(room.standings[2].board).toBe("open");
});

import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS, endedOn, packOf, playing, TestRoom } from "../testing/room.ts";
import { ANSWERS, wordsIn } from "../testing/words.ts";
import { MAX_ROOM_ENTRIES } from "../words/pack.ts";
import { GRACE_MS } from "./limits.ts";

const configure = (settings) => ({ type: "configure", settings });
const setPack = (pack) => ({ type: "set-pack", pack });
const addTime = { type: "add-time", ms: 30_000 };

test.each([
  ...["start", "open-lobby", "pause", "resume", "end-word", "end-match", "configure", "set-pack"],
  ...["add-time", "lock", "nicknames", "add-bot", "rename", "kick", "pass-host"],
])("a guest cannot %s", (type) => {
  expect(playing(3).send({ type, seat: 2, by: 1 })).toBe("not-host");
});

test.each([
  { type: "start" },
  { type: "open-lobby" },
  { type: "show-missed" },
  { type: "teams", count: 2 },
  configure({}),
  setPack(null),
])("$type waits for the match to end", (command) => {
  expect(playing(2).host(command)).toBe("match-running");
});

test.each(["pause", "end-word", "end-match", "add-time"])("%s needs a match", (type) => {
  expect([new TestRoom(2).host(type), endedOn([1, 0]).host(type)]).toEqual([
    "game-over",
    "game-over",
  ]);
});

test("a match needs two players, and a host who watches is not one", () => {
  const room = new TestRoom(2);
  room.send({ type: "play", playing: false, by: 0 });
  expect(room.host("start")).toBe("too-few-players");
  room.join();
  room.host("start");
  room.solve(2);
  room.host("end-match");
  expect(room.places).toEqual([undefined, 2, 1]);
});

test("a match that nothing would end has five words, and undefined changes no setting", () => {
  const room = new TestRoom(2);
  expect(playing(2, { countdownMs: null }).match.rules.words).toBe(5);
  room.host(configure({ countdownMs: undefined, length: 4 }));
  expect(room.view.settings).toEqual({ ...DEFAULT_SETTINGS, length: 4 });
  room.host("start");
  expect(room.seat(0).board.length).toBe(4);
});

describe("a pause", () => {
  test("stops every clock and every guess", () => {
    const room = playing(2);
    room.wait(10_000);
    const before = room.view.match;
    room.host("pause");
    room.wait(3_600_000);
    room.host("pause");
    expect(room.view).toMatchObject({ paused: true, match: before });
    expect([room.guess(0, room.secret(0)), room.guess(0, "AAAAA")]).toEqual(["paused", "paused"]);
    room.host("resume");
    expect(room.view).toMatchObject({ paused: false, match: before });
    room.wait(before.closesInMs);
    expect(room.view.match.wordNumber).toBe(1);
  });

  test("keeps sudden death open while the players' phones are locked", () => {
    const room = endedOn([0, 1, 1]);
    room.host("pause");
    room.drop(1, 2);
    room.wait(10 * GRACE_MS);
    room.connect(1);
    room.connect(2);
    room.host("resume");
    room.solve(2);
    expect(room.places).toEqual([3, 2, 1]);
  });

  test("does not wait for those who are still gone when it ends", () => {
    const room = playing(2);
    room.miss(0);
    room.host("pause");
    room.drop(1);
    room.wait(GRACE_MS);
    expect(room.view.match.wordNumber).toBe(0);
    room.host("resume");
    expect(room.view.match.wordNumber).toBe(1);
  });

  test("ends with its match", () => {
    const room = playing(2);
    room.host("pause");
    room.host("end-match");
    expect(room.view).toMatchObject({ paused: false, match: { stage: "over" } });
  });
});

describe("added time", () => {
  test("goes to both the countdown and the word", () => {
    const room = playing(2);
    room.host(addTime);
    expect(room.view.match).toMatchObject({ endsInMs: 330_000, closesInMs: 150_000 });
  });

  test("lengthens a word of sudden death", () => {
    const room = endedOn([0, 0]);
    room.countIn();
    room.host(addTime);
    expect(room.view.match).toMatchObject({ endsInMs: null, closesInMs: 120_000 });
  });

  test("needs a clock", () => {
    expect(playing(2, { countdownMs: null, words: 1, wordMs: null }).host(addTime)).toBe(
      "no-clock",
    );
  });
});

describe("rematches", () => {
  test("start from nothing, bring new words, and add to the tally", () => {
    const room = new TestRoom(2, { words: 1 });
    const words = ANSWERS.map((_, match) => {
      room.host("start");
      expect(room.points).toEqual([0, 0]);
      room.solve(Number(match < 10));
      return room.secret(0);
    });
    expect(words.sort()).toEqual(ANSWERS.toSorted());
    room.host("open-lobby");
    expect(room.view.match).toBeNull();
    expect(room.standings).toMatchObject([
      { totalPoints: 20, wins: 20 },
      { totalPoints: 10, wins: 10 },
    ]);
  });

  test.each([
    ["a shared first place is a win for each", [1, 1], [], [1, 1]],
    ["sudden death alone can earn a win", [0, 0], [1], [0, 1]],
    ["a match in which no word was found has no winner", [0, 0], [], [0, 0]],
  ])("%s", (_, points, solvers, wins) => {
    const room = endedOn(points);
    room.solve(...solvers);
    room.wait(300_000);
    expect(room.standings.map((member) => member.wins)).toEqual(wins);
  });
});

test("showing missed words on the result screen uncovers the match that has ended", () => {
  const room = playing(2, { words: 1 });
  room.solve(0);
  expect(room.seat(1).board.word).toBeNull();
  room.host("show-missed");
  expect(room.seat(1).board.word).toBe(room.secret(1));
  room.host("start");
  expect(room.match.rules.showMissed).toBe(false);
});

describe("a pack", () => {
  function withPack(pack, settings) {
    const room = new TestRoom(2, settings);
    room.host(setPack(pack));
    room.host("start");
    return room;
  }

  test("gives its distinct words of 2 to 16 letters, and guests see only their number", () => {
    const room = withPack(
      packOf("CRANE", "CRANE", "LUCID", "CAT", "ICE AGE", "A4", "ELECTROCARDIOGRAM"),
    );
    expect(room.view.pack).toEqual({ name: "Week 1", words: 4 });
    expect(wordsIn([room.view, room.standings, room.seat(1)])).toEqual([]);
  });

  test.each(["classic", "sprint"])("is played through once in %s, at any length", (format) => {
    const room = withPack(packOf("CELL", "OSMOSIS"), { format, words: 10 });
    room.solve(0, 0);
    if (format === "sprint") room.leave(1);
    expect(room.match.stage).toBe("over");
    expect(room.match.words.map(({ word }) => word).sort()).toEqual(["CELL", "OSMOSIS"]);
  });

  test("that is used up gives sudden death the word that the fewest found", () => {
    const room = withPack(packOf("CELL", "OSMOSIS", "XYLEM"));
    room.solve(0);
    room.countIn();
    const missed = room.secret(0);
    room.host("end-word");
    room.solve(1);
    expect([room.match.stage, room.secret(0)]).toEqual(["sudden-death", missed]);
  });

  test("in a language with no built-in words plays with its own letters", () => {
    const room = withPack({ ...packOf("la piña"), language: "es" });
    room.countIn();
    expect(room.seat(0).board).toMatchObject({ shape: "la ____", word: null });
    expect(JSON.stringify([room.view, room.seat(0)])).not.toMatch(/piña/i);
    expect(room.guess(0, "PINA")).toBeNull();
    room.guess(0, "piña");
    expect(room.seat(0).board).toMatchObject({ status: "solved", spelling: "la piña" });
  });

  test("makes its words valid guesses, and shows hints if the host wants", () => {
    const room = withPack(packOf("XYLEM", "AUXIN"), { showHints: true });
    room.countIn();
    expect(room.seat(1).board.hint).toBe("5 letters");
    expect(room.guess(1, room.secret(1) === "XYLEM" ? "AUXIN" : "XYLEM")).toBeNull();
  });

  test("sets the language, and goes when the language changes", () => {
    const room = new TestRoom(2);
    room.host(setPack({ ...packOf("KÄSE"), language: "de" }));
    room.host(configure({ quota: 1 }));
    expect(room.view).toMatchObject({ settings: { language: "de" }, pack: { words: 1 } });
    room.host(configure({ language: "da" }));
    expect(room.view.pack).toBeNull();
  });

  const spell = (number) =>
    `${number}`.padStart(4, "0").replace(/\d/g, (digit) => "ABCDEFGHIJ"[digit]);
  const many = (count) => Array.from({ length: count }, (_, number) => spell(number));

  test.each([
    ["with no playable word", ["C"], "pack-empty"],
    ["at the limit", many(MAX_ROOM_ENTRIES), null],
    ["over the limit", many(MAX_ROOM_ENTRIES + 1), "pack-too-large"],
  ])("%s", (_, texts, refused) => {
    expect(new TestRoom(1).host(setPack(packOf(...texts)))).toBe(refused);
  });
});

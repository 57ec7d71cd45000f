import { describe, expect, test } from "vitest";
import { GRACE_MS } from "../../../room/limits.ts";
import { playing, TestRoom } from "../../../testing/room.ts";

const wordNumber = (room) => room.view.match.wordNumber;

test("everyone gets the same word after a count-in of three seconds", () => {
  const room = new TestRoom(3);
  room.host("start");
  expect(room.view.match).toMatchObject({ opensInMs: 3000, endsInMs: 303_000 });
  room.wait(2999);
  expect(room.guess(0, "FJORD")).toBe("not-yet");
  room.wait(1);
  const word = room.secret(0);
  expect([room.guess(1, word), room.guess(2, word)]).toEqual([null, null]);
  expect(room.points).toEqual([0, 1, 1]);
  expect(room.view.match).toMatchObject({ wordNumber: 1, opensInMs: 3000, lastSolvers: [1, 2] });
});

describe("the quota", () => {
  test.each([
    [2, 3, 1],
    [3, 3, 2],
    [4, 3, 3],
    [30, 3, 3],
    [30, 2, 2],
    [30, 1, 1],
  ])("of %i players, set to %i, is %i", (players, setting, quota) => {
    const room = playing(players, { quota: setting });
    for (let seat = 0; seat < quota; seat++) {
      expect(wordNumber(room)).toBe(0);
      room.solve(seat);
    }
    expect(wordNumber(room)).toBe(1);
  });

  test("counts those present when the round starts, and is never below one", () => {
    const room = playing(4);
    room.leave(1, 2, 3);
    expect(room.view.match.quota).toBe(3);
    room.solve(0);
    expect(room.view.match).toMatchObject({ wordNumber: 1, quota: 1 });
  });

  test("gives a photo finish to the first arrival", () => {
    const room = playing(2);
    const word = room.secret(0);
    room.guess(1, word);
    expect(room.guess(0, word, { wordNumber: 0 })).toBe("word-over");
    expect(room.points).toEqual([0, 1]);
  });
});

describe("a round", () => {
  test("ends when everyone has solved, run out of rows or left", () => {
    const room = playing(4);
    room.solve(0);
    room.miss(1, 2);
    expect([room.guess(0, "VEXED"), room.guess(1, "VEXED")]).toEqual(["word-over", "word-over"]);
    room.leave(3);
    expect(wordNumber(room)).toBe(1);
  });

  test("can be won on the tenth row", () => {
    const room = playing(2);
    room.fumble(...Array(9).fill(0));
    room.solve(0);
    expect(room.points).toEqual([1, 0]);
  });

  test.each([
    ["by default", {}, 120_000],
    ["as the host sets", { wordMs: 30_000 }, 30_000],
  ])("has a time limit %s", (_, settings, ms) => {
    const room = playing(2, settings);
    room.wait(ms - 1);
    expect(wordNumber(room)).toBe(0);
    room.wait(1);
    expect(room.seat(0).previous).toMatchObject({ status: "unfinished", word: null });
  });

  test("without any clock waits for the host", () => {
    const room = playing(2, { wordMs: null, countdownMs: null, words: 2 });
    room.wait(86_400_000);
    expect(wordNumber(room)).toBe(0);
    room.host("end-word");
    expect(wordNumber(room)).toBe(1);
  });

  test("is not opened if the countdown would end in its count-in", () => {
    const room = playing(2, { countdownMs: 60_000 });
    room.wait(57_000);
    room.solve(1);
    expect(room.match).toMatchObject({ stage: "over", words: [{}] });
  });
});

describe("the match", () => {
  test("can be one word long", () => {
    const room = playing(2, { words: 1 });
    room.solve(1);
    expect(room.view.match).toMatchObject({ stage: "over", lastSolvers: [1] });
    expect(room.places).toEqual([2, 1]);
  });

  test("ends on the countdown if that comes before the last word", () => {
    const room = playing(2, { words: 10, countdownMs: 60_000 });
    room.solve(0);
    room.wait(59_999);
    expect(room.match.stage).toBe("regular");
    room.wait(1);
    expect(room.guess(1, room.secret(1))).toBe("word-over");
    expect(room.places).toEqual([1, 2]);
  });

  test("shows no count-in once it is over", () => {
    const room = playing(2);
    room.solve(0);
    room.host("end-match");
    expect(room.view.match).toMatchObject({ stage: "over", opensInMs: 0, endsInMs: 0 });
  });

  test("applies hard mode", () => {
    const room = new TestRoom(2, { hardMode: true });
    room.host({
      type: "set-pack",
      pack: { name: "", language: "en", entries: [{ text: "CYNIC" }] },
    });
    room.host("start");
    room.play(0, "CECUM");
    expect(room.guess(0, "CANDY")).toBe("use-letter");
  });

  test("of 250 ranks them all", () => {
    const room = playing(250, { words: 1 });
    const seats = [...Array(250).keys()];
    room.fumble(...seats);
    room.solve(249, 248, 247);
    room.solve(247, 248, 249, ...seats.slice(0, 246));
    expect(room.match.stage).toBe("over");
    expect(room.places).toEqual([...seats.slice(0, 247).map((seat) => seat + 4), 1, 2, 3]);
  });
});

test("rivals see points, rows used and the order of solving", () => {
  const room = playing(4);
  room.fumble(0, 0, 2);
  room.solve(2, 1);
  expect(room.standings).toMatchObject([
    { points: 0, progress: 2, board: "open", order: 0 },
    { points: 1, progress: 1, board: "solved", order: 2 },
    { points: 1, progress: 2, board: "solved", order: 1 },
    { points: 0, progress: 0, board: "open", order: 0 },
  ]);
});

test("the house rule shows a missed word only when its round is over", () => {
  const room = playing(2, { showMissed: true });
  const word = room.secret(0);
  room.miss(0);
  expect(room.seat(0).board).toMatchObject({ status: "missed", word: null });
  room.solve(1);
  expect(room.seat(0).previous.word).toBe(word);
});

describe("coming and going", () => {
  test("a latecomer disturbs nothing and plays from the next round", () => {
    const room = playing(2);
    const before = room.view.match;
    room.join();
    expect(room.view.match).toEqual(before);
    expect(room.guess(2, room.secret(0))).toBe("not-playing");
    room.solve(0, 2);
    expect(room.points).toEqual([1, 0, 1]);
  });

  test("a dropped player finds seat, points and board again", () => {
    const room = playing(2);
    room.solve(1);
    room.fumble(1);
    const before = room.seat(1);
    room.drop(1);
    room.wait(2 * GRACE_MS);
    room.connect(1);
    expect(room.seat(1)).toEqual(before);
    room.solve(1);
    expect(room.points).toEqual([0, 2]);
  });

  test("a round waits for a dropped player until the grace is over", () => {
    const room = playing(2);
    room.drop(1);
    room.miss(0);
    room.wait(GRACE_MS - 1);
    expect(wordNumber(room)).toBe(0);
    room.wait(1);
    expect(wordNumber(room)).toBe(1);
  });

  test("a network failure does not use up the words", () => {
    const room = playing(2, { words: 3 });
    room.drop(0, 1);
    room.wait(100_000);
    expect(wordNumber(room)).toBe(0);
  });

  test.each([
    ["has left", { type: "leave" }],
    ["only watches", { type: "play", playing: false }],
  ])("someone who %s cannot guess", (_, command) => {
    const room = playing(3);
    room.send({ ...command, by: 2 });
    expect(room.guess(2, room.secret(2))).toBe("not-playing");
  });
});

test.each([
  ["at once", () => {}],
  ["after the round", (room) => room.host("end-word")],
  ["during a pause", (room) => room.host("pause")],
  ["after the match", (room) => room.host("end-match")],
  ["after leaving", (room) => room.leave(1)],
])("a guess that is sent again %s is acknowledged and counts once", (_, meanwhile) => {
  const room = playing(3);
  const word = room.secret(1);
  room.guess(1, word, { id: "same" });
  meanwhile(room);
  const before = room.state;
  expect(room.guess(1, word, { id: "same", wordNumber: 0 })).toBeNull();
  expect(room.state).toBe(before);
});

test("a delayed guess does not land in the rematch", () => {
  const room = playing(2);
  room.host("end-match");
  room.host("start");
  room.countIn();
  expect(room.guess(0, "FJORD", { match: 1 })).toBe("word-over");
});

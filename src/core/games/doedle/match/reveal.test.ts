import { describe, expect, test } from "vitest";
import { playing, TestRoom } from "../../../testing/room.ts";
import { LISTS, rowOf, wordsIn } from "../../../testing/words.ts";
import { viewReveal } from "./reveal.ts";
import { REVEAL } from "./rules.ts";

const SHOW = { reveal: true, showMissed: true, quota: "all", words: 2, suddenDeath: "none" };

describe("the reveal", () => {
  test("shows everyone's letters once the word is over, and not before", () => {
    const room = playing(2, SHOW);
    const word = room.secret(0);
    room.fumble(0, 1);
    room.solve(0);
    expect(wordsIn(room.view)).toEqual([]);
    room.host("end-word");
    const { boards } = room.view.match.play.reveal;
    expect(boards.map(({ rows }) => rows.map(({ guess }) => guess))).toEqual([
      ["GEESE", word],
      ["GEESE"],
    ]);
  });

  test("stops the countdown and goes on by itself, also after the last word", () => {
    const room = playing(2, SHOW);
    room.solve(0, 1);
    const { endsInMs } = playing(2, SHOW).view.match;
    room.wait(REVEAL.restMs);
    expect(room.view.match).toMatchObject({ wordNumber: 1, endsInMs, play: { reveal: null } });
    room.solve(0, 1);
    expect(room.view.match).toMatchObject({ stage: "regular", goesOnInMs: REVEAL.restMs });
    room.wait(REVEAL.restMs);
    expect(room.match.stage).toBe("over");
  });

  test.each([{ showMissed: false }, { format: "sprint" }])("is off with %o", (settings) => {
    expect(playing(2, { ...SHOW, ...settings }).match.rules.reveal).toBe(false);
  });

  test("shows a blocked word without its letters", () => {
    const room = playing(2, SHOW);
    LISTS.blocked.add("GEESE");
    room.fumble(0);
    LISTS.blocked.delete("GEESE");
    room.host("end-word");
    expect(room.view.match.play.reveal).toMatchObject({
      boards: [{ rows: [{ guess: "" }] }],
      callOut: null,
    });
  });

  const plain = ["solved", "CRATE -Y-G-", "MONTH YG-GY", "WORDS GGGGG"];
  test.each([
    ["lucky", 1, 1, ["solved", "CRANE -Y---", "WORDS GGGGG"]],
    ["near", 1, 4, ["missed", "CRANE -Y---", "CORDS -GGGG"]],
    ["bold", 1, 3, ["missed", "WORMY GGG--", "PLAIN -----"]],
  ])("calls out a %s guess", (kind, row, count, board) => {
    const players = [plain, board].map(([status, ...rows], seat) => ({
      seat,
      boards: [{ number: 0, status, rows: rows.map((each) => rowOf(...each.split(" "))) }],
    }));
    const match = { rules: { reveal: true }, lastRound: { number: 0, solvers: [0] }, players };
    expect(viewReveal(match).callOut).toEqual({ kind, seat: 1, row, count });
  });
});

describe("last call", () => {
  test("leaves 45 seconds after the first has the word, and 25 after most are done", () => {
    const room = playing(5, { lastCall: true, quota: "all" });
    room.solve(0);
    expect(room.view.match).toMatchObject({ closesInMs: 45_000, lastCall: true });
    room.wait(5000);
    room.solve(1);
    expect(room.view.match.closesInMs).toBe(40_000);
    room.miss(2);
    expect(room.view.match.closesInMs).toBe(25_000);
    room.host({ type: "add-time", ms: 60_000 });
    room.fumble(3);
    expect(room.view.match.closesInMs).toBe(85_000);
  });

  test("leaves someone who gets help the longer time", () => {
    const room = playing(2, { lastCall: true, quota: "all" });
    room.host({ type: "help", seat: 1, helped: true });
    room.solve(0);
    expect(room.view.match.closesInMs).toBe(45_000);
  });

  test("is not a default", () => {
    const room = playing(5);
    room.solve(0, 1);
    expect(room.view.match.closesInMs).toBe(120_000);
  });
});

test("with a final, the last word counts double", () => {
  const room = playing(2, { words: 2, final: true });
  room.solve(0);
  room.solve(1);
  expect(room.points).toEqual([1, 2]);
  expect(playing(2, { final: true }).match.rules.final).toBe(false);
});

test("the view names whoever closed the round, however many solved before them", () => {
  const room = playing(5, { quota: "all" });
  room.solve(4, 3, 2, 0, 1);
  expect(room.view.match.closing).toEqual([0, 1]);
});

test("a large room's finalists are shown in colour", () => {
  const room = new TestRoom(14, { colours: true, words: 1, quota: 2, suddenDeath: "podium" });
  room.host("start");
  room.fumble(0);
  expect(room.standings[0].trail).toBe("");
  room.solve(0, 1);
  room.fumble(0);
  expect([room.match.stage, room.standings[0].trail.length]).toEqual(["sudden-death", 5]);
});

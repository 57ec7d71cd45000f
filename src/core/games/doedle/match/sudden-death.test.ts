import { describe, expect, test } from "vitest";
import { GRACE_MS } from "../../../room/limits.ts";
import { endedOn, playing } from "../../../testing/room.ts";

function timeOut(room) {
  room.countIn();
  room.wait(90_000);
}

describe("who plays", () => {
  test("nobody, without a tie", () => {
    const room = endedOn([1, 2, 0]);
    expect(room.view.match).toMatchObject({ stage: "over", suddenDeathWords: 0 });
    expect(room.places).toEqual([2, 1, 3]);
    expect(room.placing(0).reason).toEqual({ by: "points" });
  });

  test("every tie, on one fresh word for 90 seconds, while the others watch", () => {
    const room = endedOn([3, 3, 2, 1, 0, 0]);
    room.countIn();
    expect(room.view.match).toMatchObject({ stage: "sudden-death", closesInMs: 90_000 });
    expect(room.view.match.ties.map(String)).toEqual(["0,1", "4,5"]);
    const word = room.secret(0);
    expect(room.secret(5)).toBe(word);
    expect(room.match.words.filter((secret) => secret.word === word)).toHaveLength(1);
    expect(room.guess(2, word, { wordNumber: room.view.match.wordNumber })).toBe("not-playing");
  });

  test("not those who left or never guessed, who rank below their equals", () => {
    const room = playing(5, { format: "sprint" });
    room.solve(0);
    room.fumble(3, 4);
    room.leave(0);
    room.fumble(1);
    room.leave(1);
    room.host("end-match");
    expect(room.view.match.ties).toEqual([[3, 4]]);
    room.solve(4);
    expect(room.places).toEqual([1, 4, 4, 3, 2]);
    expect([1, 2].map((seat) => room.placing(seat).reason.by)).toEqual(["left", "no-guess"]);
  });

  test("nobody, if only one of the tie is fit to", () => {
    const room = playing(2);
    room.fumble(1);
    room.host("end-match");
    expect([room.match.stage, room.places]).toEqual(["over", [2, 1]]);
  });

  test("nobody, if nobody typed", () => {
    const room = playing(3);
    room.wait(300_000);
    expect([room.match.stage, room.places]).toEqual(["over", [1, 1, 1]]);
  });

  test("not a latecomer, who is not ranked either", () => {
    const room = endedOn([1, 1]);
    room.join();
    expect(room.seat(2).board).toBeNull();
    room.solve(1);
    expect(room.places).toEqual([2, 1, undefined]);
  });
});

test("the order of solving ranks players within their own tie, and adds no points", () => {
  const room = endedOn([1, 1, 0, 0, 0]);
  room.solve(4, 3, 2);
  expect(room.match.stage).toBe("sudden-death");
  room.solve(1);
  expect(room.places).toEqual([2, 1, 5, 4, 3]);
  expect(room.points).toEqual([1, 1, 0, 0, 0]);
  expect(room.placing(1).reason).toEqual({ by: "solved", word: 1, order: 1 });
  expect(room.placing(0).reason).toEqual({ by: "unsolved", word: 1 });
});

test.each([
  ["nobody has a row left", (room) => room.miss(0, 1)],
  ["time is up", timeOut],
  ["the host ends it", (room) => room.host("end-word")],
])("a word ends when %s", (_, end) => {
  const room = endedOn([1, 1]);
  end(room);
  expect(room.view.match).toMatchObject({ stage: "sudden-death", suddenDeathWords: 2 });
});

test.each([
  ["for first place plays again", [1, 1, 0], [], [[0, 1]]],
  ["for third place plays again", [3, 2, 1, 1, 1], [], [[2, 3, 4]]],
  ["for fourth place is shared", [3, 2, 1, 0, 0], [], []],
  ["that is pushed to second place plays again", [0, 0, 0], [1], [[0, 2]]],
  ["that is pushed to fourth place is shared", [0, 0, 0, 0, 0], [0, 1, 2], []],
  ["on the podium plays again without one below it", [2, 2, 1, 0, 0], [], [[0, 1]]],
])("after the first word, a tie %s", (_, points, solvers, ties) => {
  const room = endedOn(points);
  room.solve(...solvers);
  timeOut(room);
  expect(room.view.match).toMatchObject({ ties, stage: ties.length ? "sudden-death" : "over" });
});

test("after three words a tie shares its place: 1, 2, 2, 4", () => {
  const room = endedOn([2, 1, 1, 0]);
  for (const word of [1, 2, 3]) {
    expect(room.view.match).toMatchObject({ stage: "sudden-death", suddenDeathWords: word });
    timeOut(room);
  }
  expect([room.match.stage, room.places]).toEqual(["over", [1, 2, 2, 4]]);
  expect(room.placing(1).reason).toEqual({ by: "unsolved", word: 3 });
});

test("a later word does not disturb what an earlier one decided", () => {
  const room = endedOn([0, 0, 0]);
  room.solve(2);
  timeOut(room);
  room.solve(1);
  expect(room.places).toEqual([3, 2, 1]);
});

test("someone who leaves in mid-word sits out the next", () => {
  const room = endedOn([1, 1]);
  room.leave(1);
  room.miss(0);
  expect([room.match.stage, room.places]).toEqual(["over", [1, 2]]);
  expect(room.placing(1).reason).toEqual({ by: "left" });
});

test("someone whose connection drops is not waited for, but can return to win the tie", () => {
  const room = endedOn([1, 1]);
  room.drop(1);
  room.miss(0);
  room.wait(GRACE_MS);
  expect(room.view.match).toMatchObject({ suddenDeathWords: 2, ties: [[0, 1]] });
  room.connect(1);
  room.solve(1);
  expect([room.match.stage, room.places]).toEqual(["over", [2, 1]]);
});

test("someone who is back in time can still win the word", () => {
  const room = endedOn([1, 1]);
  room.drop(1);
  room.wait(2 * GRACE_MS);
  room.connect(1);
  room.solve(1);
  expect(room.places).toEqual([2, 1]);
});

test("kicking one of two ends their tie and closes the gap", () => {
  const room = endedOn([0, 1, 1]);
  room.host({ type: "kick", seat: 1 });
  expect([room.match.stage, room.places]).toEqual(["over", [2, undefined, 1]]);
});

test("ending the match keeps the solves so far, and the other ties stand", () => {
  const room = endedOn([0, 0, 0]);
  room.solve(2);
  room.host("end-match");
  expect([room.match.stage, room.places]).toEqual(["over", [2, 2, 1]]);
});

test("once it is won, only the boards of its own word are on show", () => {
  const room = playing(3, { colours: true, quota: "all", words: 1, scoring: "rows" });
  room.fumble(2);
  room.solve(0, 1, 2);
  room.solve(1);
  expect(room.match.stage).toBe("over");
  expect(room.standings.map(({ board, trail }) => [board, trail])).toEqual([
    ["unfinished", ""],
    ["solved", "ccccc"],
    ["none", ""],
  ]);
});

import { expect, test } from "vitest";
import { MAX_MOVES } from "../../../match/flow.ts";
import { playing } from "../../../testing/room.ts";
import { MAX_SPRINT_WORDS } from "./rules.ts";

const sprint = (players, settings) => playing(players, { format: "sprint", ...settings });
const wordNumbers = (room) => room.standings.map(({ seat }) => room.seat(seat).board.number);

test("everyone plays the same words in the same order, at their own pace", () => {
  const room = sprint(2);
  const words = [0, 1, 2].map(() => {
    const word = room.secret(0);
    room.guess(0, word);
    return word;
  });
  expect(wordNumbers(room)).toEqual([3, 0]);
  for (const word of words) room.guess(1, word);
  expect(room.points).toEqual([3, 3]);
  expect(new Set(words).size).toBe(3);
});

test("neither quota nor time per word applies", () => {
  const room = sprint(6, { quota: 1, wordMs: 30_000 });
  room.wait(200_000);
  room.solve(0, 1, 2, 3, 4);
  expect(wordNumbers(room)).toEqual([1, 1, 1, 1, 1, 0]);
});

test("a missed word leads to the next, and stays hidden", () => {
  const room = sprint(2);
  room.miss(0);
  expect(room.seat(0)).toMatchObject({
    board: { number: 1, rows: [] },
    previous: { status: "missed", word: null },
  });
});

test("a latecomer starts at once, on the first word", () => {
  const room = sprint(2);
  const first = room.secret(0);
  room.solve(0, 1);
  room.join();
  room.guess(2, first);
  expect(room.points).toEqual([1, 1, 1]);
});

test("with a number of words, it ends when all who are present have played them", () => {
  const room = sprint(3, { words: 2 });
  room.solve(0, 0, 1);
  room.miss(1);
  expect(room.match.stage).toBe("regular");
  room.leave(2);
  expect(room.match.stage).toBe("over");
  expect(room.places).toEqual([1, 2, 3]);
});

test("ending the word moves on those who are furthest behind", () => {
  const room = sprint(4);
  room.solve(0, 0, 1, 2);
  room.leave(3);
  room.host("end-word");
  expect(wordNumbers(room)).toEqual([2, 2, 2, 0]);
  expect(room.points).toEqual([2, 1, 1, 0]);
});

test("however fast a program plays, a player gets no more words and a match no more moves than the limit", () => {
  const room = playing(2, { format: "sprint", skip: true });
  for (let word = 0; word < MAX_SPRINT_WORDS; word++) room.move(0, { type: "skip" });
  expect(room.move(0, { type: "skip" })).toBe("word-over");
  const match = { ...room.match, moveCount: MAX_MOVES - 2 };
  room.state = { ...room.state, match };
  room.solve(1);
  expect(room.match.stage).toBe("regular");
  room.fumble(1);
  expect(room.places).toEqual([2, 1]);
});

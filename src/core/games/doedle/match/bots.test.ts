import { expect, test } from "vitest";
import { TestRoom } from "../../../testing/room.ts";

function againstBots(people, settings) {
  const room = new TestRoom(people, { words: 2, ...settings });
  for (const level of ["easy", "medium", "hard"]) room.host({ type: "add-bot", level });
  room.host("start");
  return room;
}

test("whoever solves first against bots wins, after a wait of five seconds a word", () => {
  const room = againstBots(1);
  for (const _ of [1, 2]) {
    room.solve(0);
    room.wait(5000);
  }
  expect([room.points, room.places[0]]).toEqual([[2, 0, 0, 0], 1]);
});

test("the bots' last seconds begin only when no person is still at the word", () => {
  const room = againstBots(2);
  room.solve(0);
  expect(room.view.match.lastCall).toBe(false);
  room.miss(1);
  expect(room.view.match.closesInMs).toBe(5000);
});

test("using up one's rows takes nothing from the bots", () => {
  const [classic, sprint] = [againstBots(1), againstBots(1, { format: "sprint" })];
  classic.miss(0);
  sprint.miss(0, 0);
  expect([classic.view.match.lastCall, sprint.match.stage]).toEqual([false, "regular"]);
});

test("a Sprint ends when the people are through it", () => {
  const room = againstBots(1, { format: "sprint" });
  room.solve(0, 0);
  expect([room.points, room.places[0]]).toEqual([[2, 0, 0, 0], 1]);
});

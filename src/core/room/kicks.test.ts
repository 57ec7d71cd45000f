import fc from "fast-check";
import { expect, test } from "vitest";
import { WheelRoom } from "../games/wheel/match/testing/wheel-room.ts";
import { endedOn, playing, TestRoom } from "../testing/room.ts";
import { surveyOf } from "./survey.ts";

const kick = (room, seat) => room.host({ type: "kick", seat });
const letBack = (room, seat) => room.host({ type: "let-back", seat }) ?? room.connect(seat);

test("someone who is let back in sudden death has their points and their line", () => {
  const room = endedOn([1, 1, 3]);
  kick(room, 2);
  expect(room.places).toEqual([1, 1, undefined]);
  letBack(room, 2);
  room.solve(1);
  expect([room.places, room.points]).toEqual([
    [3, 2, 1],
    [1, 1, 3],
  ]);
});

test("they are back in their tie, with their board and their solve", () => {
  const room = endedOn([1, 1, 1, 1]);
  room.solve(1);
  room.fumble(2);
  for (const seat of [1, 2]) kick(room, seat);
  for (const seat of [2, 1]) letBack(room, seat);
  expect(room.seat(2).board.rows).toHaveLength(1);
  room.solve(0, 2);
  expect(room.places).toEqual([2, 1, 3, 4]);
});

test("a place that was won on an earlier word is still theirs", () => {
  const room = endedOn([1, 1, 1]);
  room.solve(1);
  room.host("end-word");
  kick(room, 1);
  letBack(room, 1);
  room.solve(2);
  expect(room.places).toEqual([3, 1, 2]);
});

test("someone who was kicked in regular play joins the tie that their points are in", () => {
  const room = playing(3, { format: "sprint" });
  room.solve(0, 1, 2);
  kick(room, 2);
  room.host("end-match");
  letBack(room, 2);
  room.solve(2, 0);
  expect(room.places).toEqual([2, 3, 1]);
});

test("the same holds in a toss-up", () => {
  const room = new WheelRoom(3).begin();
  for (const seat of [0, 1, 2]) room.attempt(seat, "wrong");
  kick(room, 2);
  room.host("end-match");
  letBack(room, 2);
  for (const seat of [2, 1]) room.attempt(seat);
  expect(room.places).toEqual([3, 2, 1]);
});

test("someone who had switched to watching is let back with their points too", () => {
  const room = playing(3);
  room.solve(2);
  room.send({ type: "play", playing: false, by: 2 });
  kick(room, 2);
  letBack(room, 2);
  expect(room.points).toEqual([0, 0, 1]);
});

test("however kicks and words are mixed, all who are back are ranked once, by their points", () => {
  const steps = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 4 })), { maxLength: 20 });
  const points = fc.array(fc.nat(1), { minLength: 5, maxLength: 5 });
  const property = fc.property(points, steps, (scores, list) => {
    const room = endedOn(scores);
    for (const [step, seat] of list) {
      room.countIn();
      if (room.match.stage === "over") break;
      if (step === 0) kick(room, seat);
      else if (step === 1) letBack(room, seat);
      else if (step === 2) room.guess(seat, room.secret(seat) ?? "");
      else room.host("end-word");
    }
    const { ranking } = room.match;
    const here = room.standings.filter(({ presence }) => presence !== "kicked");
    expect(ranking.map(({ side }) => side).sort()).toEqual(here.map(({ seat }) => seat));
    const ranked = ranking.map(({ side }) => scores[side]);
    expect(ranked).toEqual(ranked.toSorted().reverse());
    for (const { place } of ranking)
      expect(place).toBe(1 + ranking.filter((other) => other.place < place).length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a finished match shows the same lines, whoever is kicked, leaves, comes or changes team", () => {
  const room = new TestRoom(4, { format: "sprint" });
  room.host({ type: "teams", count: 2 });
  room.host("start");
  room.solve(0, 1, 1, 1, 2);
  room.host("end-match");
  const lines = () => {
    const { teams, placed } = surveyOf(room.standings, room.view.match);
    const rows = placed.map(({ standing: { seat, side, points, counted }, place }) => [
      seat,
      side,
      points,
      counted,
      place,
    ]);
    return [room.match.stage, teams, rows];
  };
  const before = lines();
  expect([before[0], before[2].length]).toEqual(["over", 4]);
  kick(room, 1);
  room.leave(3);
  room.join();
  room.host({ type: "teams", count: 3 });
  expect(lines()).toEqual(before);
});

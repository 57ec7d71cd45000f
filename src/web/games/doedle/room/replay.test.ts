import { describe, expect, test } from "vitest";
import { viewReplay } from "../../../../core/testing/replay.ts";
import { endedOn, playing, tokenOf } from "../../../../core/testing/room.ts";
import {
  leadChanges,
  leadersAt,
  placesAt,
  scoreAt,
  timelineOf,
} from "../../../match/replay/timeline.ts";
import { boardAt, guessTimes, sharedWordAt } from "./replay.ts";

const timelineFor = (room, seat) =>
  timelineOf(viewReplay(room.events, 1, seat === undefined ? null : tokenOf(seat)));
const seats = (tracks) => tracks.map(({ seat }) => seat);
const bySeat = ({ tracks }) => tracks.toSorted((a, b) => a.seat - b.seat);

/** Seat 0 scores at 4 s and seat 1 at 8 s. Sudden death opens at 11 s; seat 1 wins it at 12 s. */
function tiedClassic() {
  const room = playing(3, { words: 2, quota: 1 });
  for (const seat of [0, 1, 1]) {
    room.countIn();
    room.wait(1000);
    room.solve(seat);
  }
  return room;
}

describe("a Classic match with sudden death", () => {
  const timeline = timelineFor(tiedClassic());

  test.each([
    ["the count-in", 0, [0, 0, 0], [1, 1, 1], [], 0],
    ["just before the first point", 3999, [0, 0, 0], [1, 1, 1], [], 0],
    ["the first point", 4000, [1, 0, 0], [1, 2, 2], [0], 0],
    ["the second word opens", 7000, [1, 0, 0], [1, 2, 2], [0], 1],
    ["level", 8000, [1, 1, 0], [1, 1, 3], [1, 0], 1],
    ["sudden death", 11_000, [1, 1, 0], [1, 1, 3], [1, 0], 2],
    ["the end, which adds no point", 12_000, [1, 1, 0], [2, 1, 3], [1], 2],
  ])("%s", (_, time, scores, places, leaders, word) => {
    const tracks = bySeat(timeline);
    expect(tracks.map((track) => scoreAt(track, time))).toEqual(scores);
    expect(tracks.map(placesAt(timeline, time))).toEqual(places);
    expect(seats(leadersAt(timeline, time))).toEqual(leaders);
    expect(sharedWordAt(timeline, time)).toBe(word);
  });

  test("marks sudden death, and does not take drawing level for a change of lead", () => {
    expect(timeline.replay.suddenDeathAt).toBe(11_000);
    expect(leadChanges(timeline)).toMatchObject([{ at: 4000, leader: { seat: 0 } }]);
    expect(guessTimes(timeline.tracks)).toEqual([4000, 8000, 12_000]);
  });

  test("puts the viewer first and the others in their final order", () => {
    expect(seats(timeline.tracks)).toEqual([1, 0, 2]);
    expect(seats(timelineFor(tiedClassic(), 2).tracks)).toEqual([2, 1, 0]);
  });
});

test("a latecomer has no board before their first round", () => {
  const room = playing(2, { words: 2, quota: 1 });
  room.join();
  room.solve(0, 0);
  room.host("end-match");
  const timeline = timelineFor(room);
  expect(boardAt(bySeat(timeline)[2], 3000)).toBeUndefined();
  expect(sharedWordAt(timeline, 3000)).toBe(0);
  expect(boardAt(bySeat(timeline)[2], 6000).number).toBe(1);
});

test("in a Sprint a solved board stays for three seconds, or until the next guess", () => {
  const room = playing(2, { format: "sprint" });
  room.solve(0, 1);
  room.wait(1000);
  room.solve(1);
  room.wait(9000);
  room.host("end-match");
  const timeline = timelineFor(room);
  const numbersAt = (time) => bySeat(timeline).map((track) => boardAt(track, time).number);
  expect([3000, 4000, 6000, 7000].map(numbersAt)).toEqual([
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 2],
  ]);
  expect(sharedWordAt(timeline, 7000)).toBeNull();
  expect(timeline.replay.suddenDeathAt).toBeNull();
  expect(leadChanges(timeline).map(({ leader }) => leader.seat)).toEqual([1]);
});

test("sudden death that is ended in its count-in is marked within the timeline", () => {
  const room = endedOn([1, 1]);
  room.host("end-match");
  const { replay } = timelineFor(room);
  expect(replay.suddenDeathAt).toBe(replay.durationMs);
});

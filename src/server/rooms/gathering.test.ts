import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GATHER_MS } from "../limits.ts";
import { gather, stopGathering } from "./gathering.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

/** A room that notes how long after now it is served. */
function room() {
  const [from, sentAt] = [performance.now(), []];
  return { sentAt, send: () => void sentAt.push(performance.now() - from) };
}

function makeBusy() {
  for (let other = 0; other < 200; other++) gather(() => {}, "progress");
}

test("in a quiet process all news shows within half a second, in one message", () => {
  const { send, sentAt } = room();
  gather(send, "progress");
  vi.advanceTimersByTime(100);
  gather(send, "progress");
  vi.runAllTimers();
  expect(sentAt).toEqual([GATHER_MS.points]);
  expect(GATHER_MS.points).toBeLessThan(500);
});

test("in a busy one mere progress waits, but goes along with points", () => {
  makeBusy();
  const [idle, scoring, closed] = [room(), room(), room()];
  for (const { send } of [idle, scoring, closed]) gather(send, "progress");
  vi.advanceTimersByTime(600);
  gather(scoring.send, "points");
  stopGathering(closed.send);
  vi.runAllTimers();
  expect(idle.sentAt).toEqual([GATHER_MS.progressWhenBusy]);
  expect(scoring.sentAt).toEqual([600 + GATHER_MS.points]);
  expect(closed.sentAt).toEqual([]);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deliver, untilAnswered, waitingMoves } from "./outbox.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MOVE = { type: "move", id: "one" };

test.each([
  ["taken", null],
  ["refused for good", { refused: "word-over" }],
])("a move is sent again until it is %s, and waits in storage meanwhile", async (address, last) => {
  const answers = [{ refused: "unreachable" }, { refused: "not-saved" }, last];
  const ask = async () => answers.shift();
  const sending = deliver(address, MOVE, () => untilAnswered(ask, () => true));
  await vi.advanceTimersToNextTimerAsync();
  expect(waitingMoves(address)).toEqual([MOVE]);
  await vi.runAllTimersAsync();
  expect([await sending, answers, waitingMoves(address)]).toEqual([last, [], []]);
});

test("a move that a page gives up on waits for the next, under its own address alone", async () => {
  await deliver("BCDFG", MOVE, async () => ({ refused: "unreachable" }));
  expect([waitingMoves("BCDFG"), waitingMoves("BCDF")]).toEqual([[MOVE], []]);
});

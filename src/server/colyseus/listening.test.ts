import { matchMaker, subscribeIPC } from "@colyseus/core";
import { beforeAll, expect, test } from "vitest";
import { untilListening } from "./listening.ts";

beforeAll(() => matchMaker.setup());

/** As the process that runs the room does, and with the calls that reach it. */
async function listen(roomId) {
  const calls = [];
  await subscribeIPC(matchMaker.presence, `$${roomId}`, (method) => calls.push(method));
  return calls;
}

test("a call to a room that is listed but does not listen yet arrives, and only once", async () => {
  const asked = new Promise((resolve) => matchMaker.presence.subscribe("$BCDFG", resolve));
  const called = untilListening({ roomId: "BCDFG", createdAt: new Date() }).then(() =>
    matchMaker.remoteRoomCall("BCDFG", "admit", []),
  );
  await asked;
  const calls = await listen("BCDFG");
  await called;
  expect(calls).toEqual(["roomId", "admit"]);
});

test("an older room is not asked", async () => {
  const calls = await listen("CDFGH");
  await untilListening({ roomId: "CDFGH", createdAt: new Date(0) });
  expect(calls).toEqual([]);
});

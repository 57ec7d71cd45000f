import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { ClientState } from "@colyseus/core";
import { WebSocketClient } from "@colyseus/ws-transport";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Guest } from "./guest.ts";

/** Calls `check` as a room would, and returns the second at which the socket is dropped. */
async function secondsUntilDropped({ autoPong, inMatch, state }) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const peer = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, {
    autoPong,
  });
  const [[socket]] = await Promise.all([once(server, "connection"), once(peer, "open")]);
  onTestFinished(() => {
    peer.terminate();
    server.close();
  });
  const guest = new Guest(Object.assign(new WebSocketClient("id", socket), { state }), {
    seat: 0,
    ticket: 1,
  });
  for (let second = 1; second <= 100; second++) {
    guest.check(inMatch);
    if (socket.readyState !== WebSocket.OPEN) return second;
    // A ping has arrived once this has. Its answer gets a moment to come back.
    socket.send("");
    await once(peer, "message");
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  return null;
}

const { JOINED, JOINING } = ClientState;

test.each([
  { name: "a quiet phone stays", autoPong: true, inMatch: true, state: JOINED, dropped: null },
  {
    name: "a lost phone leaves a match",
    autoPong: false,
    inMatch: true,
    state: JOINED,
    dropped: 19,
  },
  {
    name: "a lost phone leaves a lobby",
    autoPong: false,
    inMatch: false,
    state: JOINED,
    dropped: 59,
  },
  {
    name: "a join that never ends is cut off",
    autoPong: true,
    inMatch: false,
    state: JOINING,
    dropped: 9,
  },
])("$name", async ({ dropped, ...peer }) => {
  expect(await secondsUntilDropped(peer)).toBe(dropped);
});

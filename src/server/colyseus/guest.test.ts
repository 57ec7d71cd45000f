import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocketClient } from "@colyseus/ws-transport";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { until } from "../../../test/support/until.ts";
import { frameOf } from "./frames.ts";
import { Guest } from "./guest.ts";

async function connect(options = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const peer = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, options);
  const [[socket]] = await Promise.all([once(server, "connection"), once(peer, "open")]);
  onTestFinished(() => {
    peer.terminate();
    server.close();
  });
  return {
    peer,
    socket,
    guest: new Guest(new WebSocketClient("id", socket), { seat: 0, ticket: 1 }),
  };
}

/** Calls `check` as a room would, and returns the second at which the socket is dropped. */
async function secondsUntilDropped({ autoPong, inMatch }) {
  const { peer, socket, guest } = await connect({ autoPong });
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

test.each([
  { name: "a quiet phone stays", autoPong: true, inMatch: true, dropped: null },
  { name: "a lost phone leaves a match", autoPong: false, inMatch: true, dropped: 19 },
  { name: "a lost phone leaves a lobby", autoPong: false, inMatch: false, dropped: 59 },
])("$name", async ({ dropped, ...peer }) => {
  expect(await secondsUntilDropped(peer)).toBe(dropped);
});

test("messages of any length and script arrive whole, in order with those of ws", async () => {
  const { peer, socket, guest } = await connect();
  const envelope = '["seat",""]'.length;
  const texts = [125, 126, 65_535, 65_536, 300_000].map((bytes) => "a".repeat(bytes - envelope));
  texts.push("Zoë 🦉 \ud800", "ż".repeat(60));
  const received = [];
  peer.on("message", (bytes) => received.push(JSON.parse(bytes)[1]));
  socket.send('["seat","first"]');
  for (const text of texts) guest.post(frameOf("seat", text));
  guest.flush();
  socket.send('["seat","last"]');
  await until(() => received.includes("last"));
  expect(received).toEqual(["first", ...texts, "last"]);
});

test("a guest who reads nothing is dropped before their messages fill the memory", async () => {
  const { peer, socket, guest } = await connect();
  peer.pause();
  const frame = frameOf("seat", "a".repeat(100_000));
  for (let sent = 0; sent < 300; sent++) {
    guest.post(frame);
    guest.flush();
  }
  expect(socket.readyState).not.toBe(WebSocket.OPEN);
});

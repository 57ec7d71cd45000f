import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";
import { LeanSocket } from "./lean-socket.ts";
import type { Guesser, OpenRoom } from "./load.ts";

const GUESS = { type: "guess", id: "1234567", match: 1, number: 0, guess: "CRANE" };

function roomOf(connect: (origin: string, room: string) => Promise<Guesser>): OpenRoom {
  return async (origin, size) => {
    const room = randomUUID();
    const players = await Promise.all(Array.from({ length: size }, () => connect(origin, room)));
    return { players };
  };
}

export const openWsRoom: OpenRoom = roomOf(async (origin, room) => {
  const socket = new LeanSocket(`${origin.replace("http", "ws")}/${room}`);
  let replied = (_: boolean): void => {};
  socket.onmessage = ({ data }): void => {
    if (data?.startsWith('{"type":"reply"')) replied(true);
  };
  await new Promise<void>((resolve) => {
    socket.onopen = resolve;
  });
  return {
    isReady: () => true,
    guess: () =>
      new Promise((resolve) => {
        replied = resolve;
        socket.send(JSON.stringify(GUESS));
      }),
    close: () => socket.close(),
  };
});

export const openSocketIoRoom: OpenRoom = roomOf(async (origin, room) => {
  const socket = io(origin, { transports: ["websocket"], query: { room }, forceNew: true });
  await new Promise<void>((resolve) => socket.once("connect", resolve));
  return {
    isReady: () => true,
    guess: () => socket.emitWithAck("guess", GUESS).then(() => true),
    close: () => socket.close(),
  };
});

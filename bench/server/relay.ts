// The yardsticks: they answer the sender and tell the room, with no rules and no storage.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { type WebSocket, WebSocketServer } from "ws";
import { GATHER_MS } from "../../src/server/limits.ts";

const MARKS = ["absent", "present", "absent", "correct", "absent"];
const http = createServer();

function serveWs(): void {
  const rooms = new Map<string | undefined, Set<WebSocket>>();
  new WebSocketServer({ server: http }).on("connection", (socket, { url }) => {
    const room = rooms.get(url) ?? new Set();
    rooms.set(url, room);
    const seat = room.add(socket).size;
    let rows = 0;
    socket.on("close", () => room.delete(socket));
    socket.on("message", (data) => {
      const { id } = JSON.parse(String(data));
      socket.send(JSON.stringify({ type: "reply", id, marks: MARKS }));
      const news = JSON.stringify({ type: "guessed", seat, rows: ++rows % 10, points: 0 });
      for (const other of room) if (other !== socket) other.send(news);
    });
  });
}

/** As Doedle does, it tells a room of all its guesses at once, a while after the first. */
function serveGathering(): void {
  const rooms = new Map<
    string | undefined,
    { sockets: Set<WebSocket>; news: Map<number, object> }
  >();
  new WebSocketServer({ server: http }).on("connection", (socket, { url }) => {
    const room = rooms.get(url) ?? {
      sockets: new Set<WebSocket>(),
      news: new Map<number, object>(),
    };
    rooms.set(url, room);
    const seat = room.sockets.add(socket).size;
    let rows = 0;
    const tell = (): void => {
      const message = JSON.stringify({ type: "guessed", news: [...room.news.values()] });
      room.news.clear();
      for (const each of room.sockets) each.send(message);
    };
    socket.on("close", () => room.sockets.delete(socket));
    socket.on("message", (data) => {
      const { id } = JSON.parse(String(data));
      socket.send(JSON.stringify({ type: "reply", id, marks: MARKS }));
      if (room.news.size === 0) setTimeout(tell, GATHER_MS.points);
      room.news.set(seat, { seat, rows: ++rows % 10, points: 0 });
    });
  });
}

function serveSocketIo(): void {
  const io = new Server(http, { transports: ["websocket"] });
  io.on("connection", (socket) => {
    const room = String(socket.handshake.query.room);
    void socket.join(room);
    const seat = io.sockets.adapter.rooms.get(room)?.size;
    let rows = 0;
    socket.on("guess", ({ id }, reply) => {
      reply({ id, marks: MARKS });
      socket.to(room).emit("guessed", { seat, rows: ++rows % 10, points: 0 });
    });
  });
}

if (process.argv[2] === "ws") serveWs();
else if (process.argv[2] === "gathering") serveGathering();
else serveSocketIo();
http.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
});

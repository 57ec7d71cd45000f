// The yardsticks: they answer the sender and tell the room, with no rules and no storage.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { type WebSocket, WebSocketServer } from "ws";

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
else serveSocketIo();
http.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
});

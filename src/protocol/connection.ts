import { isRefusal, refuse } from "../core/base/refusal.ts";
import type { ClientCommand } from "../core/room/commands.ts";
import { apiAt } from "./client.ts";
import type { Closure, ConnectToRoom } from "./connection-types.ts";
import type { Failure } from "./failure.ts";
import { isPassing, lacksRoom } from "./failure.ts";
import { openSocket, type RoomSocket } from "./socket.ts";

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 1500;

interface WaitingMove {
  readonly command: ClientCommand;
  readonly resolve: (failure: Failure | null) => void;
}

/** Joins a room and keeps joining it, through lost networks and restarts, until it is closed. */
export const connectToRoom: ConnectToRoom = (origin, code, identity, listener) => {
  const moves = new Set<WaitingMove>();
  let status: "new" | "online" | "reconnecting" | "closed" = "new";
  let hasJoined = false;
  let socket: RoomSocket | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let followsAll = false;

  async function join(): Promise<void> {
    clearTimeout(retry);
    retry = undefined;
    const { token, name, screen } = identity ?? {};
    const reservation = await apiAt(origin, token).rooms.reserve(code, { name, screen });
    if (status === "closed") return;
    if (isRefusal(reservation)) return failed(reservation.refused);
    socket = openSocket(origin, reservation, identity !== null && !identity.screen, {
      onRoom: (view) => listener.onRoom(view),
      onSeat: (view) => listener.onSeat(view),
      onStandings: (sight) => listener.onStandings(sight),
      onReaction: (reaction) => listener.onReaction?.(reaction),
      onOpen: opened,
      onEnd: (reason) => failed(reason === "lost" ? "unreachable" : reason),
    });
  }

  function opened(): void {
    if (status === "closed") return;
    status = "online";
    hasJoined = true;
    failures = 0;
    if (followsAll) socket?.followAll(true);
    for (const move of moves) void deliver(move);
    listener.onStatus("online");
  }

  function failed(reason: Closure): void {
    socket = null;
    // Once a server has answered, a page in its place is a proxy's or a Wi-Fi portal's.
    // And someone who has not got in must be told that there is no room, which can last for hours.
    const refusal = { refused: reason };
    const mayPass = reason === "no-server" || lacksRoom(refusal) ? hasJoined : isPassing(refusal);
    if (!mayPass) {
      close();
      listener.onClosed(reason);
      return;
    }
    // The jitter keeps a whole hall from coming back in the same instant.
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    retry = setTimeout(join, (longest * (1 + Math.random())) / 2);
    if (status === "reconnecting") return;
    status = "reconnecting";
    listener.onStatus("reconnecting");
  }

  async function deliver(move: WaitingMove): Promise<void> {
    if (!socket) return;
    const failure = await socket.send(move.command);
    if (failure?.refused === "unreachable") return;
    moves.delete(move);
    move.resolve(failure);
  }

  function close(): void {
    status = "closed";
    clearTimeout(retry);
    retry = undefined;
    socket?.close();
    for (const { resolve } of moves) resolve(refuse("unreachable"));
    moves.clear();
  }

  void join();
  return {
    send(command) {
      if (command.type !== "move" || status === "closed") {
        return socket?.send(command) ?? Promise.resolve(refuse("unreachable"));
      }
      return new Promise((resolve) => {
        const move = { command, resolve };
        moves.add(move);
        void deliver(move);
      });
    },
    react: (kind) => socket?.react(kind) ?? Promise.resolve(refuse("unreachable")),
    refresh() {
      if (retry === undefined) socket?.refresh();
      else void join();
    },
    followAll(wanted) {
      followsAll = wanted;
      socket?.followAll(wanted);
    },
    close,
  };
};

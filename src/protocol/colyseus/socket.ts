import { Room } from "@colyseus/sdk";
import { refuse } from "../../core/base/refusal.ts";
import type { ClientCommand } from "../../core/room/commands.ts";
import type { Reaction, ReactionKind } from "../../core/room/reactions.ts";
import { NO_SIGHT, type Sight } from "../../core/room/sight.ts";
import type { RoomView, SeatView } from "../../core/room/view.ts";
import type { RoomListener } from "../connection-types.ts";
import type { Failure } from "../failure.ts";
import { QUIET_MS, startHeartbeat } from "../heartbeat.ts";
import {
  CLOSE_CODES,
  type MatchUpdate,
  type Reply,
  type Reservation,
  type SeatUpdate,
} from "../messages.ts";
import { type SightChange, withChange } from "../sight-changes.ts";

/** One socket to a room, from its opening to its end. */
export interface RoomSocket {
  /** "unreachable" means that the socket was lost, and the command may or may not have counted. */
  send(command: ClientCommand): Promise<Failure | null>;
  react(kind: ReactionKind): Promise<Failure | null>;
  refresh(): void;
  followAll(wanted: boolean): void;
  close(): void;
}

interface SocketListener extends Pick<RoomListener, "onRoom" | "onSeat" | "onStandings"> {
  onReaction(reaction: Reaction): void;
  onOpen(): void;
  onEnd(reason: keyof typeof CLOSE_CODES | "lost"): void;
}

function socketUrl(origin: string, reservation: Reservation): string {
  const { protocol, host } = new URL(origin);
  const { publicAddress = host, processId, roomId, sessionId } = reservation;
  const scheme = protocol.replace("http", "ws");
  return `${scheme}//${publicAddress}/${processId}/${roomId}?sessionId=${sessionId}`;
}

export function openSocket(
  origin: string,
  reservation: Reservation,
  seated: boolean,
  listener: SocketListener,
): RoomSocket {
  const socket = new Room(reservation.name);
  const unanswered = new Set<(failure: Failure | null) => void>();
  let phase: "opening" | "open" | "ended" = "opening";
  let sight: Sight | null = null;
  let room: RoomView | null = null;
  let seat: SeatView | null = null;
  let seatSerial = 0;
  let opensAt = 0;

  const heartbeat = startHeartbeat(
    () => {
      if (phase === "opening" || unanswered.size > 0) return QUIET_MS.awaiting;
      if (!room?.match || room.match.stage === "over") return QUIET_MS.lobby;
      // Nobody can guess during a count-in, so that silence means nothing.
      return QUIET_MS.match + Math.max(0, opensAt - performance.now());
    },
    () => socket.ping(heard),
    () => end("lost"),
  );

  function heard(): void {
    if (phase !== "ended") heartbeat.heard();
  }

  /** The first views are held back until all have come, and then delivered in their usual order. */
  function received(deliver: () => void): void {
    if (phase === "open") deliver();
    else if (phase === "opening" && sight && room && (seat || !seated)) {
      phase = "open";
      listener.onStandings(sight);
      if (seat) listener.onSeat(seat);
      listener.onRoom(room);
      listener.onOpen();
    }
    heard();
  }

  function receiveRoom(view: RoomView): void {
    room = view;
    opensAt = performance.now() + (view.match?.opensInMs ?? 0);
    received(() => listener.onRoom(view));
  }

  function receiveSeat({ serial, view }: SeatUpdate): void {
    if (serial <= seatSerial) return;
    seatSerial = serial;
    seat = view;
    received(() => listener.onSeat(view));
  }

  function close(): void {
    if (phase === "ended") return;
    phase = "ended";
    heartbeat.stop();
    socket.connection.close();
    for (const resolve of unanswered) resolve(refuse("unreachable"));
  }

  function end(reason: keyof typeof CLOSE_CODES | "lost"): void {
    if (phase === "ended") return;
    close();
    listener.onEnd(reason);
  }

  function closed(code: number): void {
    if (code === CLOSE_CODES.replaced) end("replaced");
    else end(code === CLOSE_CODES.kicked ? "kicked" : "lost");
  }

  function request(type: string, payload?: ClientCommand | ReactionKind): Promise<Failure | null> {
    if (phase !== "open") return Promise.resolve(refuse("unreachable"));
    return new Promise((resolve) => {
      unanswered.add(resolve);
      heartbeat.expect();
      socket.request<unknown, Reply>(type, payload).then(
        (reply) => {
          if (reply.failure?.refused === "unreachable") return end("lost");
          unanswered.delete(resolve);
          if (reply.seat) receiveSeat(reply.seat);
          heard();
          resolve(reply.failure);
        },
        () => end("lost"),
      );
    });
  }

  // Colyseus's own reconnection ends with the server's process. A seat's token outlives it.
  socket.reconnection.enabled = false;
  socket.onMessage("standings", (change: SightChange) => {
    const fresh = withChange(sight ?? NO_SIGHT, change);
    sight = fresh;
    received(() => listener.onStandings(fresh));
  });
  socket.onMessage("room", receiveRoom);
  socket.onMessage("progress", (progress: MatchUpdate) => {
    if (room?.match) receiveRoom({ ...room, match: { ...room.match, ...progress } });
  });
  socket.onMessage("seat", receiveSeat);
  socket.onMessage("reaction", listener.onReaction);
  socket.onError(closed);
  socket.onLeave(closed);
  socket.connect(socketUrl(origin, reservation), {});
  heard();

  return {
    send: (command) => request("command", command),
    react: (kind) => request("react", kind),
    refresh: () => void request("refresh"),
    followAll: (wanted) => void (phase === "open" && socket.send("follow-all", wanted)),
    close,
  };
}

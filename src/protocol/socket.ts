import { refuse } from "../core/base/refusal.ts";
import type { ClientCommand } from "../core/room/commands.ts";
import type { Reaction, ReactionKind } from "../core/room/reactions.ts";
import { NO_SIGHT, type Sight } from "../core/room/sight.ts";
import type { RoomView, SeatView } from "../core/room/view.ts";
import type { RoomListener } from "./connection-types.ts";
import type { Failure } from "./failure.ts";
import { QUIET_MS, startHeartbeat } from "./heartbeat.ts";
import type { RequestType, Reservation, RoomMessage, RoomRequest } from "./messages.ts";
import { CLOSE_CODES } from "./messages.ts";
import { withChange } from "./sight-changes.ts";

/** A room that answers pings but not a command is stuck, and another process may have it by now. */
const REPLY_MS = 10_000;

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

interface Unanswered {
  readonly sentAt: number;
  readonly resolve: (failure: Failure | null) => void;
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
  const socket = new WebSocket(socketUrl(origin, reservation));
  /** By the number of the request, and so the oldest first. */
  const unanswered = new Map<number, Unanswered>();
  let requests = 0;
  let phase: "opening" | "open" | "ended" = "opening";
  let sight: Sight | null = null;
  let room: RoomView | null = null;
  let seat: SeatView | null = null;
  let opensAt = 0;

  const heartbeat = startHeartbeat(
    () => {
      if (phase === "opening" || unanswered.size > 0) return QUIET_MS.awaiting;
      if (!room?.match || room.match.stage === "over") return QUIET_MS.lobby;
      // Nobody can guess during a count-in, so that silence means nothing.
      return QUIET_MS.match + Math.max(0, opensAt - performance.now());
    },
    () => {
      const [oldest] = unanswered.values();
      if (oldest && performance.now() - oldest.sentAt >= REPLY_MS) end("lost");
      else void request("ping");
    },
    () => end("lost"),
  );

  /** The first views are held back until all have come, and then delivered in their usual order. */
  function openIfReady(): void {
    if (!sight || !room || (seated && !seat)) return;
    phase = "open";
    listener.onStandings(sight);
    if (seat) listener.onSeat(seat);
    listener.onRoom(room);
    listener.onOpen();
  }

  function receiveRoom(view: RoomView): void {
    room = view;
    opensAt = performance.now() + (view.match?.opensInMs ?? 0);
    if (phase === "open") listener.onRoom(view);
  }

  function receiveReply(number: number, failure: Failure | null): void {
    if (failure?.refused === "unreachable") end("lost");
    else unanswered.get(number)?.resolve(failure);
    unanswered.delete(number);
  }

  function receive(message: RoomMessage): void {
    switch (message[0]) {
      case "reply":
        receiveReply(message[1], message[2]);
        break;
      case "standings":
        sight = withChange(sight ?? NO_SIGHT, message[1]);
        if (phase === "open") listener.onStandings(sight);
        break;
      case "seat":
        seat = message[1];
        if (phase === "open") listener.onSeat(seat);
        break;
      case "room":
        receiveRoom(message[1]);
        break;
      case "progress":
        if (room?.match) receiveRoom({ ...room, match: { ...room.match, ...message[1] } });
        break;
      case "reaction":
        listener.onReaction(message[1]);
    }
  }

  function close(): void {
    if (phase === "ended") return;
    phase = "ended";
    heartbeat.stop();
    socket.onmessage = null;
    socket.close();
    for (const { resolve } of unanswered.values()) resolve(refuse("unreachable"));
  }

  function end(reason: keyof typeof CLOSE_CODES | "lost"): void {
    if (phase === "ended") return;
    close();
    listener.onEnd(reason);
  }

  function request(type: RequestType, content?: unknown): Promise<Failure | null> {
    if (phase !== "open") return Promise.resolve(refuse("unreachable"));
    return new Promise((resolve) => {
      unanswered.set(++requests, { sentAt: performance.now(), resolve });
      heartbeat.expect();
      socket.send(JSON.stringify([requests, type, content] satisfies RoomRequest));
    });
  }

  socket.onmessage = ({ data }): void => {
    // Colyseus greets in a binary protocol of its own, which is not used.
    if (typeof data === "string") receive(JSON.parse(data));
    if (phase === "opening") openIfReady();
    if (phase !== "ended") heartbeat.heard();
  };
  socket.onclose = ({ code }): void => {
    if (code === CLOSE_CODES.replaced) end("replaced");
    else end(code === CLOSE_CODES.kicked ? "kicked" : "lost");
  };
  socket.onerror = (): void => end("lost");
  heartbeat.heard();

  return {
    send: (command) => request("command", command),
    react: (kind) => request("react", kind),
    refresh: () => void request("refresh"),
    followAll: (wanted) => void request("follow-all", wanted),
    close,
  };
}

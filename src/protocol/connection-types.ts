import type { ClientCommand } from "../core/room/commands.ts";
import type { Reaction, ReactionKind } from "../core/room/reactions.ts";
import type { Sight } from "../core/room/sight.ts";
import type { RoomView, SeatView } from "../core/room/view.ts";
import type { Failure } from "./failure.ts";

/** Why a connection has stopped for good. "replaced": a newer connection took the seat. */
export type Closure = Failure["refused"] | "replaced";

export interface RoomListener {
  /** "online" comes after the first room view, standings and seat view have been delivered. */
  onStatus(status: "online" | "reconnecting"): void;
  onClosed(reason: Closure): void;
  /** The view's remaining times are true at the moment of the call. */
  onRoom(view: RoomView): void;
  /** Fresh plain objects for those that changed. A whole sight has kicked members too. */
  onStandings(sight: Sight): void;
  onSeat(view: SeatView): void;
  onReaction?(reaction: Reaction): void;
}

export interface RoomConnection {
  /**
   * Resolves with null once the command is durable and its seat view has been delivered. A move
   * outlives a lost connection: it is sent again, under its id, until the server has answered.
   * Any other command is refused as "unreachable" when there is no connection.
   */
  send(command: ClientCommand): Promise<Failure | null>;
  /** It is sent once, and lost with the connection. */
  react(kind: ReactionKind): Promise<Failure | null>;
  /** Checks the connection and the clock now, as after a phone wakes or the network returns. */
  refresh(): void;
  /** In a hall: whether to be sent everyone's standing. */
  followAll(wanted: boolean): void;
  close(): void;
}

/** With a null identity the connection is a big screen, which holds no seat. */
export type ConnectToRoom = (
  origin: string,
  code: string,
  identity: Identity | null,
  listener: RoomListener,
) => RoomConnection;

/** A seat belongs to the person whose device has this token. */
export interface Identity {
  readonly token: string;
  readonly name: string;
  /** It shows the big screen in this seat's browser, and does not take the seat. */
  readonly screen?: boolean;
}

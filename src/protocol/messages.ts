import type { MatchView } from "../core/match/view.ts";
import type { Reaction } from "../core/room/reactions.ts";
import type { RoomView, SeatView } from "../core/room/view.ts";
import type { Failure } from "./failure.ts";
import type { SightChange } from "./sight-changes.ts";

/** What `POST /api/rooms/CODE/seats` answers: where the room's socket is, and a pass for it. */
export interface Reservation {
  readonly roomId: string;
  readonly processId?: string;
  readonly sessionId: string;
  readonly publicAddress?: string;
}

export type RequestType = "command" | "react" | "refresh" | "follow-all" | "ping";

/** What a browser sends on a room's socket, as JSON. Each request gets a reply with its number. */
export type RoomRequest = readonly [number: number, type: RequestType, content?: unknown];

/** What a room sends, as JSON. A reply comes after the seat view that its command has changed. */
export type RoomMessage =
  | readonly [type: "reply", number: number, failure: Failure | null]
  | readonly [type: "standings", change: SightChange]
  | readonly [type: "seat", view: SeatView]
  | readonly [type: "room", view: RoomView]
  /** It stands in for "room" when only this much has changed, as between rounds. */
  | readonly [type: "progress", match: Omit<MatchView, "rules">]
  | readonly [type: "reaction", reaction: Reaction];

/** After any other close code the client joins again. */
export const CLOSE_CODES = { replaced: 4100, kicked: 4101 } as const;

import type { MatchView } from "../core/match/view.ts";
import type { SeatView } from "../core/room/view.ts";
import type { Failure } from "./failure.ts";

/** What `POST /api/rooms/CODE/seats` answers: where the room's socket is, and a pass for it. */
export interface Reservation {
  readonly name: string;
  readonly roomId: string;
  readonly processId?: string;
  readonly sessionId: string;
  readonly publicAddress?: string;
}

/** A reply may be handled after a message that followed it, so seat views are numbered. */
export interface SeatUpdate {
  readonly serial: number;
  readonly view: SeatView;
}

/** The message "progress" stands in for "room" when only this much has changed, as between rounds. */
export type MatchUpdate = Omit<MatchView, "rules">;

export interface Reply {
  readonly failure: Failure | null;
  /** Null if the sender already has its latest view. */
  readonly seat: SeatUpdate | null;
}

/** After any other close code the client joins again. */
export const CLOSE_CODES = { replaced: 4100, kicked: 4101 } as const;

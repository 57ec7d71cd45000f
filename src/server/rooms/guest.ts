import { type Client, ClientState } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Board } from "../../core/doedle/board.ts";
import { playerAt, type Seat } from "../../core/doedle/match/state.ts";
import type { Room } from "../../core/room/state.ts";
import { viewSeat } from "../../core/room/view.ts";
import type { SeatUpdate } from "../../protocol/messages.ts";
import { COMMANDS_PER_SECOND, MESSAGES_PER_SECOND } from "../limits.ts";

/** What a reservation grants. Of two passes for one seat, the higher `ticket` is the newer. */
export interface Pass {
  /** Null for a big screen. */
  readonly seat: Seat | null;
  readonly ticket: number;
}

/** Seconds of silence before a ping. In a lobby the client's own heartbeat usually comes first. */
const QUIET_SECONDS = { match: 10, lobby: 50 };
const ANSWER_SECONDS = 8;
const MAX_UNSENT_BYTES = 1_000_000;

/** One connection to a room: what it has been sent, and whether it behaves and still lives. */
export class Guest {
  readonly client: Client;
  readonly pass: Pass;
  /** Commands that await their reply. */
  asking = 0;
  readonly #socket: WebSocket;
  #boards: readonly Board[] | undefined;
  #serial = 0;
  #messages = 0;
  #quietSeconds = 0;
  #waitedSeconds = 0;

  constructor(client: Client, pass: Pass) {
    this.client = client;
    this.pass = pass;
    this.#socket = client.ref as WebSocket;
    for (const event of ["message", "ping", "pong"]) this.#socket.on(event, () => this.#heard());
  }

  get isTooFast(): boolean {
    return this.#messages > COMMANDS_PER_SECOND;
  }

  #heard(): void {
    this.#quietSeconds = 0;
    if (++this.#messages > MESSAGES_PER_SECOND) this.#drop();
  }

  #drop(): void {
    // In this state Colyseus ignores whatever else has already been read from the socket.
    this.client.state = ClientState.LEAVING;
    this.#socket.terminate();
  }

  /** Call it once a second. Only silent sockets are pinged, since a ping costs as much as a move. */
  check(inMatch: boolean): void {
    this.#messages = 0;
    const silent = ++this.#quietSeconds > (inMatch ? QUIET_SECONDS.match : QUIET_SECONDS.lobby);
    const awaited = silent || this.client.state === ClientState.JOINING;
    this.#waitedSeconds = awaited ? this.#waitedSeconds + 1 : 0;
    if (this.#waitedSeconds === 1) this.#socket.ping();
    if (this.#waitedSeconds > ANSWER_SECONDS || this.#socket.bufferedAmount > MAX_UNSENT_BYTES) {
      this.#drop();
    }
  }

  hasSeen(boards: readonly Board[] | undefined): boolean {
    return boards === this.#boards;
  }

  /** The seat's view, which then counts as sent. Unless forced, null if its boards are the same. */
  takeUpdate(room: Room, force: boolean): SeatUpdate | null {
    const { seat } = this.pass;
    if (seat === null) return null;
    const boards = room.match ? playerAt(room.match, seat)?.boards : undefined;
    if (!force && this.hasSeen(boards)) return null;
    this.#boards = boards;
    return { serial: ++this.#serial, view: viewSeat(room, seat) };
  }

  sendSeat(room: Room): void {
    const update = this.takeUpdate(room, true);
    if (update) this.client.send("seat", update);
  }
}

import { type Client, ClientState } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Contestant, Seat } from "../../core/match/match.ts";
import { playerAt } from "../../core/match/match.ts";
import type { Sight } from "../../core/room/sight.ts";
import { viewSeat } from "../../core/room/view.ts";
import type { SeatUpdate } from "../../protocol/messages.ts";
import { COMMANDS_PER_SECOND, MESSAGES_PER_SECOND } from "../limits.ts";
import type { RoomRunner } from "../rooms/runner.ts";
import type { Payer } from "../storage/payer.ts";
import { type Frame, frameOf, sendFrames } from "./frames.ts";

/** What a reservation grants. Of two passes for one seat, the higher `ticket` is the newer. */
export interface Pass {
  /** Null for a big screen. */
  readonly seat: Seat | null;
  /** For a big screen in a member's own browser: the seat for which it may host. */
  readonly operator?: Seat;
  readonly ticket: number;
  readonly payer?: Payer;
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
  /** The standings that it has; null until it is greeted. */
  sight: Sight | null = null;
  /** In a hall: it has asked for everyone's. */
  wantsAll = false;
  readonly #socket: WebSocket;
  /** The rules leave a player whom an event does not touch as the same object. */
  #player: Contestant | undefined;
  readonly #outbox: Frame[] = [];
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

  hasSeen(player: Contestant | undefined): boolean {
    return player === this.#player;
  }

  /** The seat's view, which then counts as sent. Unless forced, null if it has not changed. */
  takeUpdate({ room, services }: RoomRunner, force: boolean): SeatUpdate | null {
    const { seat, operator } = this.pass;
    if (operator !== undefined && force) {
      // A big screen learns whose it is, and nothing that only they may know.
      const view = { seat: operator, matchNumber: 0, lastMatch: 0, board: null, previous: null };
      return { serial: ++this.#serial, view };
    }
    if (seat === null) return null;
    const player = room.match ? playerAt(room.match, seat) : undefined;
    if (!force && this.hasSeen(player)) return null;
    this.#player = player;
    return { serial: ++this.#serial, view: viewSeat(services.games, room, seat) };
  }

  /** Adds to what the next `flush` sends. */
  post(frame: Frame | null): void {
    if (frame) this.#outbox.push(frame);
  }

  postSeat(runner: RoomRunner): void {
    const update = this.takeUpdate(runner, true);
    this.post(update && frameOf("seat", update));
  }

  flush(): void {
    sendFrames(this.client, this.#outbox.splice(0));
  }
}

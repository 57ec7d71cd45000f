import type { Socket } from "node:net";
import type { Client } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Contestant, Seat } from "../../core/match/match.ts";
import { playerAt } from "../../core/match/match.ts";
import type { Sight } from "../../core/room/sight.ts";
import { viewSeat } from "../../core/room/view.ts";
import type { Failure } from "../../protocol/failure.ts";
import { COMMANDS_PER_SECOND, MESSAGES_PER_SECOND } from "../limits.ts";
import type { RoomRunner } from "../rooms/runner.ts";
import type { Payer } from "../storage/payer.ts";
import { type Frames, frameOf, wireOf } from "./frames.ts";

/** What a reservation grants. Of two passes for one seat, the higher `ticket` is the newer. */
export interface Pass {
  /** Null for a big screen. */
  readonly seat: Seat | null;
  /** For a big screen in a member's own browser: the seat for which it may host. */
  readonly operator?: Seat;
  readonly ticket: number;
  /** The hash of the token that asked for it. */
  readonly device?: string;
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
  readonly #wire: Socket;
  /** The rules leave a player whom an event does not touch as the same object. */
  #player: Contestant | undefined;
  #outbox: Frames = "";
  #messages = 0;
  #quietSeconds = 0;
  #waitedSeconds = 0;

  constructor(client: Client, pass: Pass) {
    this.client = client;
    this.pass = pass;
    this.#socket = client.ref as WebSocket;
    this.#wire = wireOf(this.#socket);
    for (const event of ["ping", "pong"]) this.#socket.on(event, () => this.hear());
  }

  get isTooFast(): boolean {
    return this.#messages > COMMANDS_PER_SECOND;
  }

  /** Counts a message. False if it is one of a flood, for which the guest is dropped. */
  hear(): boolean {
    this.#quietSeconds = 0;
    if (++this.#messages <= MESSAGES_PER_SECOND) return true;
    this.drop();
    return false;
  }

  drop(): void {
    this.#socket.terminate();
  }

  /** Call it once a second. Only silent sockets are pinged, since a ping costs as much as a move. */
  check(inMatch: boolean): void {
    this.#messages = 0;
    const overdue = ++this.#quietSeconds - (inMatch ? QUIET_SECONDS.match : QUIET_SECONDS.lobby);
    this.#waitedSeconds = overdue > 0 ? this.#waitedSeconds + 1 : 0;
    if (this.#waitedSeconds === 1) this.#socket.ping();
    if (this.#waitedSeconds > ANSWER_SECONDS) this.drop();
  }

  hasSeen(player: Contestant | undefined): boolean {
    return player === this.#player;
  }

  /** Adds to what the next `flush` sends. */
  post(frames: Frames): void {
    this.#outbox += frames;
  }

  postSeat({ room, services }: RoomRunner): void {
    const { seat, operator } = this.pass;
    if (seat !== null) {
      this.#player = room.match ? playerAt(room.match, seat) : undefined;
      this.post(frameOf("seat", viewSeat(services.games, room, seat)));
    } else if (operator !== undefined) {
      // A big screen learns whose it is, and nothing that only they may know.
      const view = { seat: operator, matchNumber: 0, lastMatch: 0, board: null, previous: null };
      this.post(frameOf("seat", view));
    }
  }

  /** The seat's view goes along if it has changed. */
  reply(runner: RoomRunner, number: number, failure: Failure | null): void {
    const [{ match }, { seat }] = [runner.room, this.pass];
    if (match && seat !== null && !this.hasSeen(playerAt(match, seat))) this.postSeat(runner);
    this.post(frameOf("reply", number, failure));
    this.flush();
  }

  /** One write for all that was posted. */
  flush(): void {
    const frames = this.#outbox;
    this.#outbox = "";
    if (!frames || this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#wire.writableLength > MAX_UNSENT_BYTES) this.drop();
    else this.#wire.write(frames, "latin1");
  }
}

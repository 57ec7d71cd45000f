import { randomBytes } from "node:crypto";
import type { ClientCommand } from "../../src/core/room/commands.ts";
import type { Reaction } from "../../src/core/room/reactions.ts";
import type { Excerpt } from "../../src/core/room/sight.ts";
import type { RoomView, SeatView, Standing } from "../../src/core/room/view.ts";
import { meantForNow } from "../../src/core/testing/meant.ts";
import type { Closure, Identity } from "../../src/protocol/connection-types.ts";
import { connectToRoom } from "./connect.ts";
import { until } from "./until.ts";

const newId = () => randomBytes(6).toString("hex");

/** What a browser holds of a room, through the browser's own connection. It needs no test runner. */
export class Client {
  link = "new";
  closed: Closure | null = null;
  room!: RoomView;
  seat!: SeatView;
  standings: readonly Standing[] = [];
  excerpt: Excerpt | null = null;
  /** The names of the listener's calls, in order. */
  readonly calls: string[] = [];
  readonly reactions: Reaction[] = [];
  readonly identity: Identity | null;
  readonly connection;
  #roomAt = 0;

  constructor(origin: string, code: string, identity: Identity | null) {
    this.identity = identity;
    const keep = (field: string) => (value: unknown) => {
      this.calls.push(field);
      if (field === "room") this.#roomAt = performance.now();
      Object.assign(this, { [field]: value });
    };
    this.connection = connectToRoom(origin, code, identity, {
      onStatus: keep("link"),
      onClosed: keep("closed"),
      onRoom: keep("room"),
      onSeat: keep("seat"),
      onReaction: (reaction) => this.reactions.push(reaction),
      onStandings: ({ standings, excerpt }) => {
        this.excerpt = excerpt;
        keep("standings")(standings);
      },
    });
  }

  get token() {
    return this.identity?.token ?? "";
  }

  get stage() {
    return this.room.match?.stage;
  }

  get #board() {
    return this.seat.board as { status: string; number: number } | null;
  }

  get canGuess() {
    const opensInMs = this.room.match?.opensInMs ?? Infinity;
    return this.#board?.status === "open" && performance.now() - this.#roomAt > opensInMs;
  }

  async online(timeoutMs?: number) {
    await until(() => this.link === "online" || this.closed, timeoutMs);
    if (this.closed) throw new Error(`The room closed the connection: ${this.closed}`);
    return this;
  }

  send(command: ClientCommand) {
    return this.connection.send(meantForNow(command, this.room?.match));
  }

  guess(guess: string, id = newId()) {
    return this.move({ type: "guess", guess }, id);
  }

  move(move: object, id = newId()) {
    const wordNumber = this.#board?.number ?? this.room.match?.wordNumber ?? 0;
    const match = this.seat.matchNumber;
    return this.send({ type: "move", id, match, wordNumber, move } as ClientCommand);
  }
}

export function takeSeat(origin: string, code: string, identity: Identity, timeoutMs?: number) {
  return new Client(origin, code, identity).online(timeoutMs);
}

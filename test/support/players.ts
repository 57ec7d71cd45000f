import { randomBytes } from "node:crypto";
import { expect, onTestFinished } from "vitest";
import type { ClientCommand } from "../../src/core/room/commands.ts";
import type { Excerpt } from "../../src/core/room/sight.ts";
import type { RoomView, SeatView, Standing } from "../../src/core/room/view.ts";
import { connectToRoom } from "../../src/protocol/connection.ts";
import type { Closure, Identity } from "../../src/protocol/connection-types.ts";
import { createRoom } from "./requests.ts";
import { newToken } from "./tokens.ts";
import { until } from "./until.ts";

export function newIdentity(name: string): Identity {
  return { name, token: newToken() };
}

/** What a browser holds of a room, through the browser's own connection. */
export class Player {
  link = "new";
  closed: Closure | null = null;
  room!: RoomView;
  seat!: SeatView;
  standings: readonly Standing[] = [];
  excerpt: Excerpt | null = null;
  /** The names of the listener's calls, in order. */
  readonly calls: string[] = [];
  readonly connection;
  #roomAt = 0;

  constructor(
    origin: string,
    code: string,
    readonly identity: Identity | null,
  ) {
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
      onStandings: ({ standings, excerpt }) => {
        this.excerpt = excerpt;
        keep("standings")(standings);
      },
    });
    onTestFinished(() => this.connection.close());
  }

  get token() {
    return this.identity?.token ?? "";
  }

  get stage() {
    return this.room.match?.stage;
  }

  get canGuess() {
    const opensInMs = this.room.match?.opensInMs ?? Infinity;
    return this.seat.board?.status === "open" && performance.now() - this.#roomAt > opensInMs;
  }

  async online() {
    await until(() => this.link === "online" || this.closed);
    expect(this.closed).toBeNull();
    return this;
  }

  send(command: ClientCommand) {
    return this.connection.send(command);
  }

  async must(command: ClientCommand) {
    expect(await this.send(command)).toBeNull();
  }

  guess(guess: string, id = randomBytes(6).toString("hex")) {
    return this.move({ type: "guess", guess }, id);
  }

  move(move: object, id = randomBytes(6).toString("hex")) {
    const { matchNumber: match, board } = this.seat;
    const wordNumber = board?.number ?? this.room.match?.wordNumber ?? 0;
    return this.send({ type: "move", id, match, wordNumber, move });
  }
}

export function join(origin: string, code: string, identity: Identity | null) {
  return new Player(origin, code, identity).online();
}

/** A lobby whose first player is the host. */
export async function openRoom(origin: string, names: string[], settings: object = {}) {
  const identities = names.map(newIdentity);
  const created = await createRoom(origin, identities[0], "en");
  expect(created).toHaveProperty("code");
  const { code } = created as { code: string };
  const players: Player[] = [];
  for (const identity of identities) players.push(await join(origin, code, identity));
  await players[0].must({ type: "configure", settings });
  return { code, players };
}

/**
 * Waits until the count-in's end is on disk. A failure in the instant before that would set the
 * clock back into the count-in, so the host makes a commit that changes nothing.
 */
export async function waitOutCountIn(players: Player[]) {
  await until(() => players.every((player) => player.canGuess));
  await players[0].must({ type: "lock", locked: players[0].room.locked });
}

export async function startMatch(players: Player[]) {
  await players[0].must({ type: "start" });
  await waitOutCountIn(players);
}

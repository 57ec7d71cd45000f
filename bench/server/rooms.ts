import { randomInt } from "node:crypto";
import type { BoardView } from "../../src/core/games/doedle/board.ts";
import type { WheelView } from "../../src/core/games/wheel/view.ts";
import type { ClientCommand } from "../../src/core/room/commands.ts";
import type { RoomView, SeatView, Standing } from "../../src/core/room/view.ts";
import { connectToRoom } from "../../src/protocol/connection.ts";
import type { Identity, RoomConnection } from "../../src/protocol/connection-types.ts";
import { createRoom } from "../../test/support/requests.ts";
import { newToken } from "../../test/support/tokens.ts";
import { must } from "../must.ts";
import type { BenchRoom, Guesser } from "./load.ts";
import { doedleMove, wheelMove } from "./moves.ts";

/** The ids of acknowledged moves, by room code. */
export const acknowledged = new Map<string, string[]>();
/** From the sending of a guess until the room's host has it in their standings. */
export const staleMs: number[] = [];

// One address may not open this many rooms, so they are made as if through a proxy, from many.
// The players of a room share an address, as in a school.
const plainFetch = globalThis.fetch;
globalThis.fetch = (url, init) => {
  const code = /rooms\/(\w+)/.exec(String(url))?.[1];
  const from = {
    "x-forwarded-for": `192.0.2.${code ? Number.parseInt(code, 36) % 256 : randomInt(256)}`,
  };
  return plainFetch(url, { ...init, headers: { ...init?.headers, ...from } });
};

/** What the players of one room share. */
class Table {
  readonly code: string;
  #standings: readonly Standing[] = [];
  readonly #unseen = new Map<number, { at: number; before: Standing | undefined }>();

  constructor(code: string) {
    this.code = code;
    acknowledged.set(code, []);
  }

  guessed(seat: number): void {
    if (!this.#unseen.has(seat))
      this.#unseen.set(seat, { at: performance.now(), before: this.#standings[seat] });
  }

  refused(seat: number): void {
    this.#unseen.delete(seat);
  }

  shown(standings: readonly Standing[]): void {
    this.#standings = standings;
    for (const [seat, { at, before }] of this.#unseen) {
      if (standings[seat] === before) continue;
      staleMs.push(performance.now() - at);
      this.#unseen.delete(seat);
    }
  }
}

/** Plays through the web app's own connection. */
export class Player implements Guesser {
  readonly joined: Promise<unknown>;
  /** How often it has come online. */
  joins = 0;
  isOver = false;
  readonly #table: Table;
  #connection!: RoomConnection;
  #seat: SeatView<BoardView | WheelView> | null = null;
  #number: number | null = null;
  #opensAt = Infinity;

  constructor(origin: string, table: Table, identity: Identity, isHost: boolean) {
    this.#table = table;
    this.joined = new Promise((resolve, reject) => {
      this.#connection = connectToRoom(origin, table.code, identity, {
        onStatus: (link) => link === "online" && resolve(++this.joins),
        onClosed: (reason) => reject(new Error(`A player was turned away: ${reason}`)),
        onStandings: ({ standings }) => isHost && table.shown(standings),
        onSeat: (view) => {
          this.#seat = view as SeatView<BoardView | WheelView>;
        },
        onRoom: ({ match }: RoomView) => {
          this.#opensAt = performance.now() + (match?.opensInMs ?? Infinity);
          this.#number = match?.wordNumber ?? null;
          this.isOver = match?.stage === "over";
        },
      });
    });
  }

  get wordNumber(): number | undefined {
    return this.#seat?.board?.number;
  }

  isReady(): boolean {
    const board = this.#seat?.board;
    const isCurrent = this.#number === null || board?.number === this.#number;
    return board?.status === "open" && isCurrent && performance.now() > this.#opensAt;
  }

  async guess(): Promise<boolean> {
    if (!this.#seat?.board) return false;
    const { matchNumber: match, board, seat } = this.#seat;
    const id = Math.random().toString(36).slice(2);
    const move = "rows" in board ? doedleMove(board) : wheelMove(board);
    if ("rows" in board) this.#table.guessed(seat);
    const failure = await this.#connection.send({
      type: "move",
      id,
      match,
      wordNumber: board.number,
      move,
    });
    if (!failure) acknowledged.get(this.#table.code)?.push(id);
    // A guess can cross the turn of a round. Nothing else may go wrong.
    else if (["word-over", "not-yet"].includes(failure.refused)) this.#table.refused(seat);
    else throw new Error(`Refused: ${failure.refused}`);
    return !failure;
  }

  async command(command: ClientCommand): Promise<void> {
    const failure = await this.#connection.send(command);
    if (failure) throw new Error(`${command.type} was refused: ${failure.refused}`);
  }

  close(): void {
    this.#connection.close();
  }
}

export interface RealRoom extends Required<BenchRoom<Player>> {
  readonly host: Player;
}

export async function openDoedleRoom(
  origin: string,
  size: number,
  settings: Record<string, string | number> = {},
  game = "doedle",
): Promise<RealRoom> {
  const identity = (seat: number): Identity => ({
    name: `Player ${seat}`,
    token: newToken(),
  });
  const owner = identity(0);
  const created = must(await createRoom(origin, owner, "en", game));
  const table = new Table(created.code);
  const players = Array.from(
    { length: size },
    (_, seat) => new Player(origin, table, seat ? identity(seat) : owner, seat === 0),
  );
  const host = players[0] as Player;
  await Promise.all(players.map(({ joined }) => joined));
  await host.command({ type: "configure", settings });
  return {
    players,
    host,
    start: () => host.command({ type: "start" }),
    pause: () => host.command({ type: "pause" }),
  };
}

export function openWheelRoom(origin: string, size: number): Promise<RealRoom> {
  return openDoedleRoom(origin, size, { format: "all", words: 20 }, "wheel");
}

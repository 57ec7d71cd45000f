import { randomInt } from "node:crypto";
import type { BoardView } from "../../src/core/games/doedle/board.ts";
import type { WheelView } from "../../src/core/games/wheel/view.ts";
import type { ClientCommand } from "../../src/core/room/commands.ts";
import type { RoomView, SeatView } from "../../src/core/room/view.ts";
import { connectToRoom } from "../../src/protocol/connection.ts";
import type { Identity, RoomConnection } from "../../src/protocol/connection-types.ts";
import { createRoom } from "../../test/support/requests.ts";
import { newToken } from "../../test/support/tokens.ts";
import { must } from "../must.ts";
import { LeanSocket } from "./lean-socket.ts";
import type { BenchRoom, Guesser } from "./load.ts";
import { doedleMove, wheelMove } from "./moves.ts";
import { acknowledged, Table } from "./table.ts";

const STANDINGS = '["standings"';
/** The rooms that already have a player who reads the standings. */
const watched = new Set<string>();

/** After the greeting one player of each room reads the standings. The others only note that something has come. */
class PlayersSocket extends LeanSocket {
  readonly #watches: boolean;
  #isGreeted = false;

  constructor(url: string) {
    super(url);
    const { pathname: room } = new URL(url);
    this.#watches = !watched.has(room);
    watched.add(room);
  }

  protected wants(bytes: Buffer, start: number): boolean {
    if (bytes.toString("latin1", start, start + STANDINGS.length) !== STANDINGS) return true;
    const isGreeting = !this.#isGreeted;
    this.#isGreeted = true;
    return isGreeting || this.#watches;
  }
}

Object.assign(globalThis, { WebSocket: PlayersSocket });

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

  constructor(origin: string, table: Table, identity: Identity) {
    this.#table = table;
    this.joined = new Promise((resolve, reject) => {
      this.#connection = connectToRoom(origin, table.code, identity, {
        onStatus: (link) => link === "online" && resolve(++this.joins),
        onClosed: (reason) => reject(new Error(`A player was turned away: ${reason}`)),
        onStandings: ({ standings }) => {
          if (this.joins > 0) table.shown(standings);
        },
        onSeat: (view) => {
          this.#seat = view as SeatView<BoardView | WheelView>;
        },
        onRoom: ({ match }: RoomView) => {
          this.#opensAt = performance.now() + (match?.opensInMs ?? Infinity);
          this.#number = match?.wordNumber ?? null;
          this.isOver = match?.stage === "over";
          table.turned(this.wordNumber);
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
    const forget = "rows" in board ? this.#table.guessed(seat, board) : null;
    const failure = await this.#connection.send({
      type: "move",
      id,
      match,
      wordNumber: board.number,
      move,
    });
    if (!failure) acknowledged.get(this.#table.code)?.push(id);
    // A guess can cross the turn of a round. Nothing else may go wrong.
    else if (["word-over", "not-yet"].includes(failure.refused)) forget?.();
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
    (_, seat) => new Player(origin, table, seat ? identity(seat) : owner),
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

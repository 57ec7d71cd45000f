import { randomBytes, randomInt } from "node:crypto";
import type { MatchRules } from "../../src/core/doedle/match/state.ts";
import { isRefusal } from "../../src/core/game.ts";
import { pick, seededRandom } from "../../src/core/random.ts";
import type { RoomView, SeatView } from "../../src/core/room/view.ts";
import { loadLexicon } from "../../src/core/words/files.ts";
import { createRoom, type Identity } from "../../src/protocol/api.ts";
import { connectToRoom } from "../../src/protocol/connection.ts";
import type { ClientCommand, RoomConnection } from "../../src/protocol/connection-types.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { fitsRows } from "../../src/solver/pattern.ts";
import type { BenchRoom, Guesser } from "./load.ts";

const { answers } = await loadLexicon(readWordFile, "en", 5);
const random = seededRandom("players");
const OPENERS = Array.from({ length: 4 }, () => pick(answers, random));
/** By the first row. It keeps the load generator's own work small. */
const afterOpener = new Map<string, readonly string[]>();

/** The ids of acknowledged guesses, by room code. */
export const acknowledged = new Map<string, string[]>();

// One address may not open this many rooms, so requests come as if through a proxy, from many.
const plainFetch = globalThis.fetch;
globalThis.fetch = (url, init) => {
  const from = { "x-forwarded-for": `192.0.2.${randomInt(256)}` };
  return plainFetch(url, { ...init, headers: { ...init?.headers, ...from } });
};

/** Plays through the web app's own connection, always a word that fits the marks so far. */
class Player implements Guesser {
  readonly joined: Promise<unknown>;
  isOver = false;
  readonly #code: string;
  #connection!: RoomConnection;
  #seat: SeatView | null = null;
  #number: number | null = null;
  #opensAt = Infinity;

  constructor(origin: string, code: string, identity: Identity) {
    this.#code = code;
    this.joined = new Promise((resolve, reject) => {
      this.#connection = connectToRoom(origin, code, identity, {
        onLink: (link) => link === "online" && resolve(link),
        onClosed: (reason) => reject(new Error(`A player was turned away: ${reason}`)),
        onStandings: () => {},
        onSeat: (view) => {
          this.#seat = view;
        },
        onRoom: ({ match }: RoomView) => {
          this.#opensAt = performance.now() + (match?.opensInMs ?? Infinity);
          this.#number = match?.number ?? null;
          this.isOver = match?.stage === "over";
        },
      });
    });
  }

  isReady(): boolean {
    const board = this.#seat?.board;
    return (
      board?.status === "open" && board.number === this.#number && performance.now() > this.#opensAt
    );
  }

  async guess(): Promise<boolean> {
    if (!this.#seat?.board) return false;
    const { matchNumber: match, board } = this.#seat;
    const [first, ...later] = board.rows;
    let words: readonly string[] = OPENERS;
    if (first) {
      const key = first.guess + first.marks.join();
      if (!afterOpener.has(key)) afterOpener.set(key, answers.filter(fitsRows([first])));
      words = afterOpener.get(key)?.filter(fitsRows(later)) ?? [];
    }
    const id = Math.random().toString(36).slice(2);
    const guess = pick(words, random);
    const failure = await this.#connection.send({
      type: "guess",
      id,
      match,
      number: board.number,
      guess,
    });
    if (!failure) acknowledged.get(this.#code)?.push(id);
    // A guess can cross the turn of a round. Nothing else may go wrong.
    else if (!["word-over", "not-yet"].includes(failure.refused))
      throw new Error(`Refused: ${failure.refused}`);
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

export async function openDoedleRoom(
  origin: string,
  size: number,
  settings: Partial<MatchRules> = {},
): Promise<Required<BenchRoom<Player>>> {
  const identity = (seat: number): Identity => ({
    name: `Player ${seat}`,
    token: randomBytes(16).toString("hex"),
  });
  const owner = identity(0);
  const created = await createRoom(origin, owner, "en");
  if (isRefusal(created)) throw new Error(`No room: ${created.refused}`);
  acknowledged.set(created.code, []);
  const host = new Player(origin, created.code, owner);
  const guests = Array.from(
    { length: size - 1 },
    (_, index) => new Player(origin, created.code, identity(index + 1)),
  );
  const players = [host, ...guests];
  await Promise.all(players.map(({ joined }) => joined));
  await host.command({ type: "configure", settings });
  return {
    players,
    start: () => host.command({ type: "start" }),
    pause: () => host.command({ type: "pause" }),
  };
}

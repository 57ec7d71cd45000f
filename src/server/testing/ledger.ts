import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { Failure } from "../../protocol/api.ts";
import type { Store } from "../store/store.ts";
import { type Player, until } from "./players.ts";

/** With these settings a match takes guesses without a break for an hour. */
export const ENDLESS = { format: "sprint", anyGuess: true, countdownMs: 3600_000 } as const;

/** Makes wrong guesses in rooms that take any letters, and keeps what the server said of each. */
export class Ledger {
  readonly acknowledged = new Map<Player, string[]>();
  readonly refusals: Failure["refused"][] = [];
  readonly #loops: Promise<void>[] = [];
  #count = 0;
  #playing = true;

  constructor() {
    onTestFinished(() => {
      this.#playing = false;
    });
  }

  async guess(player: Player) {
    const id = String(this.#count++).padStart(5, "0");
    const letters = id.replace(/\d/g, (digit) => "QXZJVWKFGB"[Number(digit)]);
    const failure = await player.guess(letters, id);
    if (failure) this.refusals.push(failure.refused);
    else this.acknowledged.set(player, [...(this.acknowledged.get(player) ?? []), id]);
  }

  keepGuessing(players: Player[], pauseMs: number) {
    const loop = async (player: Player) => {
      while (this.#playing) await Promise.all([this.guess(player), setTimeout(pauseMs)]);
    };
    this.#loops.push(...players.map(loop));
  }

  /** Waits until each player has had two more guesses taken: one may have been on its way. */
  async progress(players: Player[], timeout?: number) {
    const count = (player: Player) => this.acknowledged.get(player)?.length ?? 0;
    const before = players.map(count);
    await until(() => players.every((player, index) => count(player) > before[index] + 1), timeout);
  }

  /** Each player's stored guesses are the acknowledged ones: none lost, doubled or out of order. */
  async verify(store: Store, rooms: { code: string; players: Player[] }[]) {
    this.#playing = false;
    await Promise.all(this.#loops);
    for (const { code, players } of rooms) {
      const guesses = (await store.load(code)).events.flatMap((event) =>
        event.type === "match" && event.event.type === "guessed" ? [event.event] : [],
      );
      for (const player of players) {
        const stored = guesses.filter(({ seat }) => seat === player.seat.seat).map(({ id }) => id);
        const acknowledged = this.acknowledged.get(player) ?? [];
        expect(acknowledged).not.toEqual([]);
        expect(new Set(stored).size).toBe(stored.length);
        // A store that goes down can take a commit without saying so.
        const doubtful = this.refusals.includes("not-saved");
        expect(doubtful ? stored.filter((id) => acknowledged.includes(id)) : stored).toEqual(
          acknowledged,
        );
        expect(player.closed).toBeNull();
      }
    }
  }
}

import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { Failure } from "../../src/protocol/failure.ts";
import type { Store } from "../../src/server/store/store.ts";
import { storedHistory } from "./history.ts";
import type { Player } from "./players.ts";
import { until } from "./until.ts";
import { wrongWord } from "./wrong-words.ts";

/** With these settings a match takes guesses without a break for an hour. */
export const ENDLESS = { format: "sprint", countdownMs: 3600_000 } as const;

/** Makes wrong guesses and keeps what the server said of each. */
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
    const failure = await player.guess(wrongWord(Number(id)), id);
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
      const guesses = (await storedHistory(store, code)).events.flatMap((event) =>
        event.type === "match" && event.event.type === "guessed" ? [event.event] : [],
      );
      for (const player of players) {
        const stored = guesses.filter(({ seat }) => seat === player.seat.seat).map(({ id }) => id);
        const acknowledged = this.acknowledged.get(player) ?? [];
        expect(acknowledged).not.toEqual([]);
        expect(new Set(stored).size).toBe(stored.length);
        expect(stored).toEqual(acknowledged);
        expect(player.closed).toBeNull();
      }
    }
  }
}

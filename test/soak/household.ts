import { isRefusal, refuse } from "../../src/core/base/refusal.ts";
import { apiAt } from "../../src/protocol/client.ts";
import { dataKey } from "../../src/server/people/streams.ts";
import { hashToken } from "../../src/server/secrets.ts";
import type { Store } from "../../src/server/store/store.ts";
import { itemOf } from "../support/sync.ts";
import { newToken } from "../support/tokens.ts";
import { Caller } from "./caller.ts";
import type { Ledger } from "./ledger.ts";

const MOVES_IN_GAME = 4;
const GAMES_ON_DEVICE = 3;

/** People who add a second device, and send their games from both, again after each move. */
export class Household extends Caller {
  readonly #ids: string[] = [];

  constructor(ledger: Ledger) {
    super(ledger, { moveMs: 100, movesAfterAFault: 1 });
  }

  open(origin: string) {
    this.keepDoing(() => this.#live(origin));
    return this;
  }

  async #live(origin: string) {
    const tokens = [newToken(), newToken()];
    const devices = tokens.map((token) => apiAt(origin, token).me);
    const { code } =
      (await this.insist(null, () => devices[0].makeCode({ kind: "pairing" }))) ?? {};
    this.#ids.push(hashToken(tokens[0]));
    await this.insist(null, () => devices[1].join({ code }));
    await Promise.all(devices.map((me) => this.#play(me)));
  }

  async #play(me) {
    let cursor = "";
    const sequences = new Map<string, number>();
    const send = async (key: string, moves: string[]) => {
      const page = await me.pull({ cursor });
      if (isRefusal(page)) return page;
      for (const { sequence, items } of page.commits)
        for (const item of items) sequences.set(item.key, sequence);
      ({ cursor } = page);
      const item = { ...itemOf(key, JSON.stringify(moves)), replaces: sequences.get(key) };
      const answer = await me.push({ cursor, items: [item] });
      return answer.behind ? refuse("behind") : answer;
    };
    for (let game = 0; game < GAMES_ON_DEVICE; game++) {
      const key = `games:${newToken()}`;
      const moves = Array.from({ length: MOVES_IN_GAME }, (_, move) => `${key} ${move}`);
      for (const [at, move] of moves.entries())
        await this.insist(move, () => send(key, moves.slice(0, at + 1)));
    }
  }

  /** As a new device would end up with them. */
  async storedMoves(store: Store) {
    const games = new Map<string, string>();
    for (const id of this.#ids) {
      for (const { events } of await store.read(dataKey(id), 0))
        for (const { key, value } of events) games.set(key, value);
    }
    return [...games.values()].flatMap((value) => JSON.parse(value));
  }
}

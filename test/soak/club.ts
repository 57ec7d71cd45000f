import { datesOnEarth } from "../../src/core/base/dates.ts";
import { MAX_MEMBERS } from "../../src/core/league/league.ts";
import { apiAt } from "../../src/protocol/client.ts";
import type { Store } from "../../src/server/store/store.ts";
import { winningPlay } from "../support/dailies.ts";
import { storedHistory } from "../support/history.ts";
import { newToken } from "../support/tokens.ts";
import { Caller } from "./caller.ts";
import type { Ledger } from "./ledger.ts";

const PUZZLES = ["doedle", "doedle2", "doedle4"];

/** Leagues that people keep joining and posting results to. */
export class Club extends Caller {
  readonly #codes: string[] = [];
  readonly #months = new Set<string>();

  constructor(ledger: Ledger) {
    super(ledger, { moveMs: 200, movesAfterAFault: 1 });
  }

  open(origin: string) {
    const someone = () => apiAt(origin, newToken()).leagues;
    this.keepDoing(() => this.#fill(someone));
    return this;
  }

  async #fill(someone) {
    const wanted = { title: "Soak", name: "M0", language: "en", puzzles: PUZZLES };
    const { code } = (await this.insist(null, () => someone().create(wanted))) ?? {};
    if (code) this.#codes.push(code);
    for (let id = 1; id < MAX_MEMBERS && this.playing; id++) {
      const member = someone();
      await this.insist(`${code} M${id}`, () => member.join(code, { name: `M${id}` }));
      const date = datesOnEarth(Date.now()).latest;
      this.#months.add(date.slice(0, 7));
      for (const puzzle of PUZZLES) {
        const play = await winningPlay(date, id % 3, puzzle);
        await this.insist(`${code} M${id} ${puzzle}`, () => member.post(code, play));
      }
    }
  }

  async storedMoves(store: Store) {
    const eventsOf = async (key: string) => (await storedHistory(store, key)).events;
    const moves: string[] = [];
    for (const code of this.#codes) {
      for (const { id, name } of (await eventsOf(`l:${code}`)).flatMap(
        ({ member }) => member ?? [],
      )) {
        moves.push(`${code} ${name}`);
        for (const month of this.#months) {
          const results = await eventsOf(`c:${code}:${id}:${month}`);
          moves.push(...results.map(({ puzzle }) => `${code} ${name} ${puzzle}`));
        }
      }
    }
    return moves;
  }
}

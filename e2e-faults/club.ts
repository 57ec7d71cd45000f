import { setTimeout } from "node:timers/promises";
import { datesOnEarth } from "../src/core/daily/dates.ts";
import { isRefusal } from "../src/core/engine/refusal.ts";
import { MAX_MEMBERS } from "../src/core/league/league.ts";
import { leagueApi } from "../src/protocol/league.ts";
import type { Store } from "../src/server/store/store.ts";
import { winningPlay } from "../src/server/testing/dailies.ts";
import { newToken } from "../src/server/testing/tokens.ts";
import { until } from "../src/server/testing/until.ts";
import type { Ledger } from "./ledger.ts";

const PUZZLES = ["doedle", "doedle2", "doedle4"];
const MOVE_MS = 200;

/** Leagues that people keep joining and posting results to. Each request is sent until it is answered. */
export class Club {
  readonly #ledger: Ledger;
  readonly #codes: string[] = [];
  readonly #months = new Set<string>();
  #loop: Promise<void> | null = null;
  #playing = true;
  #moves = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  open(origin: string) {
    const someone = () => leagueApi(origin, newToken());
    const keepFounding = async () => {
      while (this.#playing) await this.#fill(someone);
    };
    this.#loop = keepFounding();
    return this;
  }

  /** Null if the soak ended before there was an answer. */
  async #insist(name: string | null, ask) {
    while (this.#playing) {
      await setTimeout(MOVE_MS);
      const answer = await ask();
      if (isRefusal(answer)) continue;
      if (name) this.#ledger.note(name, null);
      this.#moves++;
      return answer;
    }
    return null;
  }

  async #fill(someone) {
    const wanted = { title: "Soak", name: "M0", language: "en", puzzles: PUZZLES };
    const { code } = (await this.#insist(null, () => someone().create(wanted))) ?? {};
    if (code) this.#codes.push(code);
    for (let id = 1; id < MAX_MEMBERS && this.#playing; id++) {
      const member = someone();
      await this.#insist(`${code} M${id}`, () => member.join(code, `M${id}`));
      const date = datesOnEarth(Date.now()).latest;
      this.#months.add(date.slice(0, 7));
      for (const puzzle of PUZZLES) {
        const play = await winningPlay(date, id % 3, puzzle);
        await this.#insist(`${code} M${id} ${puzzle}`, () => member.post(code, play));
      }
    }
  }

  async progress(timeoutMs: number) {
    const before = this.#moves;
    await until(() => this.#moves > before + 1, timeoutMs);
  }

  async storedMoves(store: Store) {
    const eventsOf = async (key: string) =>
      (await store.read(key, 0)).flatMap(({ events }) => events);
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

  async close() {
    this.#playing = false;
    await this.#loop;
  }
}

import { setTimeout } from "node:timers/promises";
import { isRefusal } from "../../src/core/base/refusal.ts";
import { until } from "../support/until.ts";
import type { Ledger } from "./ledger.ts";

interface Pace {
  readonly moveMs: number;
  /** More than this many must be answered to show that play goes on. */
  readonly movesAfterAFault: number;
}

/** People who play over HTTP. Each request is sent until it is answered, as a browser does. */
export abstract class Caller {
  protected playing = true;
  readonly #ledger: Ledger;
  readonly #pace: Pace;
  readonly #loops: Promise<void>[] = [];
  #moves = 0;
  #lastRefusal = "none";

  constructor(ledger: Ledger, pace: Pace) {
    this.#ledger = ledger;
    this.#pace = pace;
  }

  protected keepDoing(work: () => Promise<void>) {
    const loop = async () => {
      while (this.playing) await work();
    };
    this.#loops.push(loop());
  }

  /** Null if the soak ended before there was an answer. */
  protected async insist(name: string | null, ask) {
    while (this.playing) {
      await setTimeout(this.#pace.moveMs);
      const answer = await ask();
      if (isRefusal(answer)) {
        this.#lastRefusal = answer.refused;
        continue;
      }
      if (name) this.#ledger.note(name, null);
      this.#moves++;
      return answer;
    }
    return null;
  }

  async progress(timeoutMs: number) {
    const before = this.#moves;
    await until(() => this.#moves > before + this.#pace.movesAfterAFault, timeoutMs).catch(() => {
      throw new Error(`${this.constructor.name} is stuck. Last refusal: ${this.#lastRefusal}`);
    });
  }

  async close() {
    this.playing = false;
    await Promise.all(this.#loops);
  }
}

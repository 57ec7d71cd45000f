import { setTimeout } from "node:timers/promises";
import { isRefusal } from "../src/core/engine/refusal.ts";
import { homeworkApi } from "../src/protocol/homework.ts";
import type { Store } from "../src/server/store/store.ts";
import { newToken } from "../src/server/testing/tokens.ts";
import { until } from "../src/server/testing/until.ts";
import { wrongWord } from "../src/server/testing/wrong-words.ts";
import type { Ledger } from "./ledger.ts";

const PUPILS = 2;
const MOVE_MS = 150;

const MOVES_AFTER_A_FAULT = 2;

/** Homework on which pupils keep guessing. Each move is sent until it is answered, as a browser does. */
export class Desk {
  readonly #ledger: Ledger;
  readonly #loops: Promise<void>[] = [];
  #code = "";
  #playing = true;
  #moves = 0;
  #serial = 0;
  #pupils = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  async open(origin: string) {
    const someone = () => homeworkApi(origin, newToken());
    const due = { date: "2030-01-01", at: Date.now() };
    const task = {
      title: "Soak",
      game: "doedle",
      settings: { words: 50 },
      pack: null,
      due,
      names: [],
    };
    this.#code = (await someone().create(task)).code;
    const keepWorking = async () => {
      while (this.#playing) await this.#work(someone());
    };
    this.#loops.push(...Array.from({ length: PUPILS }, keepWorking));
    return this;
  }

  /** Null if the soak ended before there was an answer. */
  async #insist(name: string | null, ask) {
    while (this.#playing) {
      await setTimeout(MOVE_MS);
      const answer = await ask();
      if (!isRefusal(answer)) {
        if (name) this.#ledger.note(`${this.#code} ${name}`, null);
        this.#moves++;
        return answer;
      }
    }
    return null;
  }

  async #work(pupil) {
    const name = `P${++this.#pupils}`;
    let view = await this.#insist(`pupil ${name}`, () => pupil.join(this.#code, name));
    while (view?.match) {
      const { wordNumber, heldAfter } = view.match;
      const id = String(++this.#serial);
      const guess = {
        type: "move",
        id,
        wordNumber,
        move: { type: "guess", guess: wrongWord(this.#serial) },
      };
      const command = heldAfter === null ? guess : { type: "next", wordNumber: heldAfter };
      view = await this.#insist(command === guess ? `move ${id}` : null, () =>
        pupil.play(this.#code, command),
      );
    }
  }

  async progress(timeoutMs: number) {
    const before = this.#moves;
    await until(() => this.#moves > before + MOVES_AFTER_A_FAULT, timeoutMs);
  }

  async storedMoves(store: Store) {
    const eventsOf = async (key: string) =>
      (await store.read(key, 0)).flatMap(({ events }) => events);
    const pupils = (await eventsOf(`h:${this.#code}`)).filter(({ changes }) => changes?.name);
    const attempts = await Promise.all(pupils.map(({ id }) => eventsOf(`a:${this.#code}:${id}:0`)));
    return [
      ...pupils.map(({ changes }) => `${this.#code} pupil ${changes.name}`),
      ...attempts.flat().flatMap(({ id }) => (id ? `${this.#code} move ${id}` : [])),
    ];
  }

  async close() {
    this.#playing = false;
    await Promise.all(this.#loops);
  }
}

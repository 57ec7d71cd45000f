import { apiAt } from "../../src/protocol/client.ts";
import type { Store } from "../../src/server/store/store.ts";
import { storedHistory } from "../support/history.ts";
import { newToken } from "../support/tokens.ts";
import { Caller } from "./caller.ts";
import type { Ledger } from "./ledger.ts";
import { SOAK_PACK, wrongMove } from "./pack.ts";

const PUPILS = 2;

/** Homework on which pupils keep answering. */
export class Desk extends Caller {
  #code = "";
  #serial = 0;
  #pupils = 0;

  constructor(ledger: Ledger) {
    super(ledger, { moveMs: 150, movesAfterAFault: 2 });
  }

  async open(origin: string, game: "doedle" | "spell") {
    const someone = () => apiAt(origin, newToken()).homework;
    const due = { date: "2030-01-01", at: Date.now() };
    const task = {
      title: "Soak",
      game,
      ...(game === "spell"
        ? { settings: {}, pack: SOAK_PACK }
        : { settings: { words: 50 }, pack: null }),
      due,
    };
    this.#code = (await someone().create(task)).code;
    for (let pupil = 0; pupil < PUPILS; pupil++) this.keepDoing(() => this.#work(someone()));
    return this;
  }

  async #work(pupil) {
    const name = `P${++this.#pupils}`;
    let view = await this.insist(`${this.#code} pupil ${name}`, () =>
      pupil.join(this.#code, { name }),
    );
    if (view?.study)
      view = await this.insist(null, () => pupil.play(this.#code, { type: "begin" }));
    while (view?.run) {
      const wordNumber = view.run.boards[0].number;
      const id = String(++this.#serial);
      const guess = {
        type: "move",
        id,
        wordNumber,
        move: wrongMove(view.game, this.#serial),
      };
      const command = view.run.waiting ? { type: "next", wordNumber } : guess;
      view = await this.insist(command === guess ? `${this.#code} move ${id}` : null, () =>
        pupil.play(this.#code, command),
      );
    }
  }

  async storedMoves(store: Store) {
    const eventsOf = async (key: string) => (await storedHistory(store, key)).events;
    const pupils = (await eventsOf(`h:${this.#code}`)).filter(({ changes }) => changes?.name);
    const attempts = await Promise.all(pupils.map(({ id }) => eventsOf(`a:${this.#code}:${id}:0`)));
    return [
      ...pupils.map(({ changes }) => `${this.#code} pupil ${changes.name}`),
      ...attempts.flat().flatMap(({ id }) => (id ? `${this.#code} move ${id}` : [])),
    ];
  }
}

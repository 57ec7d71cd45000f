import { refuse } from "../../src/core/base/refusal.ts";
import { apiAt } from "../../src/protocol/client.ts";
import type { Store } from "../../src/server/store/store.ts";
import { storedHistory } from "../support/history.ts";
import { Client } from "../support/seat.ts";
import { newToken } from "../support/tokens.ts";
import { Caller } from "./caller.ts";
import type { Ledger } from "./ledger.ts";
import { SOAK_PACK, wrongMove } from "./pack.ts";

const WORDS = 3;
/** Of homework and of lessons each, well within what a class takes. */
const SET_IN_A_YEAR = 100;

/** One class after another gets homework and lessons, and its first pupil keeps changing devices. */
export class Classroom extends Caller {
  #origin = "";
  readonly #codes: string[] = [];
  #serial = 0;
  readonly #teacher = newToken();

  constructor(ledger: Ledger) {
    super(ledger, { moveMs: 150, movesAfterAFault: 2 });
  }

  open(origin: string) {
    this.#origin = origin;
    this.keepDoing(() => this.#teach());
    return this;
  }

  async #teach() {
    const { classes } = apiAt(this.#origin, this.#teacher);
    const wanted = { name: "Soak", teacher: "", pupils: ["A", "B", "C"] };
    const made = await this.insist(null, () => classes.create(wanted));
    const view = made && (await this.insist(null, () => classes.open(made.code)));
    if (!view) return;
    this.#codes.push(made.code);
    const [first, ...others] = view.pupils.map(({ card }) => card);
    const tokens = await Promise.all(others.map((card) => this.#giveCard(card)));
    const allYear = async (work: () => Promise<void>) => {
      for (let set = 0; set < SET_IN_A_YEAR && this.playing; set++) await work();
    };
    await Promise.all([
      allYear(() => this.#homework(made.code, first)),
      allYear(() => this.#lesson(made.code, tokens)),
    ]);
  }

  async #giveCard(code: string) {
    const token = newToken();
    await this.insist(null, () => apiAt(this.#origin, token).classes.usePass({ code, name: "" }));
    return token;
  }

  async #homework(group: string, card: string) {
    const { homework } = apiAt(this.#origin, await this.#giveCard(card));
    const due = { date: "2030-01-01", at: Date.now() };
    const pack = { ...SOAK_PACK, entries: SOAK_PACK.entries.slice(0, WORDS) };
    const task = {
      title: "Soak",
      game: "spell",
      settings: { study: false },
      pack,
      due,
      classes: [group],
    };
    const set = await this.insist(null, () =>
      apiAt(this.#origin, this.#teacher).homework.create(task),
    );
    let view = set && (await this.insist(null, () => homework.play(set.code, { type: "open" })));
    while (view?.run) {
      const [wordNumber, id] = [view.run.boards[0].number, String(++this.#serial)];
      const move = { type: "move", id, wordNumber, move: wrongMove("spell", this.#serial) };
      view = view.run.waiting
        ? await this.insist(null, () => homework.play(set.code, { type: "next", wordNumber }))
        : await this.insist(`${group} move ${id}`, () => homework.play(set.code, move));
    }
  }

  /** An answer is promised to be in the markbook once its lesson has ended. */
  async #lesson(group: string, tokens: string[]) {
    const { lessons, rooms } = apiAt(this.#origin, this.#teacher);
    const wanted = {
      name: "T",
      language: "en",
      game: "spell",
      classes: [group],
      date: "2030-01-01",
    };
    const room = await this.insist(null, () => lessons.open(wanted));
    if (!room) return;
    const { code } = room;
    await this.insist(null, () => rooms.setPack(code, { pack: { ...SOAK_PACK, name: "Soak" } }));
    const clients = [this.#teacher, ...tokens].map(
      (token) => new Client(this.#origin, code, { token, name: "" }),
    );
    const [host, pupil] = clients;
    const order = (command, isDone = () => false) =>
      this.insist(null, async () => (isDone() ? {} : ((await host.send(command)) ?? {})));
    await order({ type: "preset", preset: "class" });
    await order({ type: "start" }, () => host.room?.match);
    const move = wrongMove("spell", ++this.#serial);
    const answered = await this.insist(null, async () => {
      if (!pupil.seat?.board)
        return host.room?.match && pupil.link === "online" ? {} : refuse("not-yet");
      const failure = await pupil.move(move, "only");
      return failure?.refused === "word-over" ? {} : (failure ?? { counts: true });
    });
    await order({ type: "end-match" }, () => host.stage === "over");
    await this.insist(
      answered?.counts ? `${group} lesson ${code} ${move.text}` : null,
      async () => {
        const ended = await lessons.order(code, { type: "end" });
        return ended.refused === "no-such-room" ? {} : ended;
      },
    );
    for (const { connection } of clients) connection.close();
  }

  async storedMoves(store: Store) {
    return (await Promise.all(this.#codes.map((group) => this.#movesIn(store, group)))).flat();
  }

  async #movesIn(store: Store, group: string) {
    const eventsOf = async (key: string) => (await storedHistory(store, key)).events;
    const moves = [];
    for (const { type, code } of await eventsOf(`g:${group}`)) {
      if (type !== "work-added") continue;
      const room = (await eventsOf(`h:${code}`))[0].task.match?.split("/")[1];
      for (const { id, results } of await eventsOf(`a:${code}:${room ? 1 : 0}:0`)) {
        if (id) moves.push(`${group} move ${id}`);
        for (const { tries } of results ?? [])
          moves.push(...tries.map(({ text }) => `${group} lesson ${room} ${text}`));
      }
    }
    return moves;
  }
}

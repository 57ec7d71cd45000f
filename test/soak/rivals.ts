import { deepStrictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { MEETINGS_A_DAY } from "../../src/core/ladder/career.ts";
import { fieldKey } from "../../src/server/ladder/arenas.ts";
import { hashToken } from "../../src/server/secrets.ts";
import type { Store } from "../../src/server/store/store.ts";
import { Duellist } from "../support/duels.ts";
import { storedEvents, storedHistory } from "../support/history.ts";
import { until } from "../support/until.ts";
import { wrongWord } from "../support/wrong-words.ts";
import { Caller } from "./caller.ts";
import type { Ledger } from "./ledger.ts";

const PATIENCE_MS = 120_000;
const GUESSES = 3;

/** Pairs who play rated matches, every other one in an arena. Each guess and each change of a rating goes into the ledger. */
export class Rivals extends Caller {
  readonly #ledger: Ledger;
  readonly #holders: string[] = [];
  readonly #rooms = new Set<string>();
  readonly #arenas: string[] = [];

  constructor(ledger: Ledger) {
    super(ledger, { moveMs: 100, movesAfterAFault: 3 });
    this.#ledger = ledger;
  }

  open(origin: string) {
    this.keepDoing(() => this.#playDay(origin));
    return this;
  }

  async #playDay(origin: string) {
    const pair = ["Ada", "Ben"].map((name) => new Duellist(origin, name));
    this.#holders.push(...pair.map(({ token }) => hashToken(token)));
    const wanted = { title: "Soak", language: "en", startsAt: null, minutes: 120 };
    const { code } = (await this.insist(null, () => pair[0].api.arenas.create(wanted))) ?? {};
    if (code) this.#arenas.push(code);
    for (const { api, name } of pair)
      await this.insist(null, () => api.arenas.join(code, { name }));
    for (let match = 0; match < MEETINGS_A_DAY && this.playing; match++) {
      const ask = (each: Duellist) => (match % 2 ? each.api.arenas.seek(code) : each.seek());
      await Promise.all(pair.map((each) => this.#sitDown(each, ask)));
      deepStrictEqual(pair[0].room, pair[1].room);
      this.#rooms.add(pair[0].room);
      await Promise.all(pair.map((each) => this.#guess(each)));
      const loser = pair[match % 3 ? 0 : 1];
      await until(async () => loser.duel.outcome || !(await loser.giveUp()), PATIENCE_MS);
      for (const each of pair) {
        const change = (await until(() => each.duel.changes, PATIENCE_MS))[each.client.seat.seat];
        if (change) this.#ledger.note(ratingMove(each.room, hashToken(each.token), change), null);
        each.close();
      }
    }
  }

  async #sitDown(player: Duellist, ask) {
    await player.find(() => ask(player), PATIENCE_MS);
    await player.enter(PATIENCE_MS);
  }

  async #guess(player: Duellist) {
    const { client, room } = player;
    for (let row = 0; row < GUESSES; row++) {
      await until(() => client.canGuess || player.duel.outcome, PATIENCE_MS);
      await this.insist(null, async () => {
        if (player.duel.outcome) return {};
        const id = randomUUID();
        const failure = await client.guess(wrongWord(client.seat.board.rows.length), id);
        this.#ledger.note(`${room} move ${id}`, failure);
        return failure ?? {};
      });
    }
  }

  /** It throws if a rating has counted more matches than it lists, or if an arena lacks a result or has one twice. */
  async storedMoves(store: Store) {
    const [moves, roomOf, inArenas] = [[], new Map(), []];
    for (const room of [...this.#rooms]) {
      const events = await storedEvents(store, room);
      const { pairing } = events[0] ?? {};
      roomOf.set(pairing?.id, room);
      moves.push(...events.flatMap(({ event }) => (event?.id ? `${room} move ${event.id}` : [])));
      if (pairing?.arena && events.some(({ changes }) => changes?.[0])) inArenas.push(pairing.id);
    }
    for (const { holder, career } of await store.ratings.of(this.#holders, "en")) {
      deepStrictEqual(career.matches, new Set(career.counted.map(({ id }) => id)).size);
      moves.push(
        ...career.counted.map((change) => ratingMove(roomOf.get(change.id), holder, change)),
      );
    }
    const played = [];
    for (const code of this.#arenas) {
      const { events } = await storedHistory(store, fieldKey({ code, edition: 0 }));
      played.push(...events.flatMap(({ id }) => id ?? []));
    }
    for (const id of inArenas)
      deepStrictEqual(
        played.filter((each) => each === id),
        [id],
      );
    return moves;
  }
}

function ratingMove(room: string, holder: string, { before, after }) {
  return `${room} rating of ${holder} from ${before} to ${after}`;
}

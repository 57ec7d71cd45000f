import { isRefusal } from "../../src/core/base/refusal.ts";
import { apiAt } from "../../src/protocol/client.ts";
import type { Store } from "../../src/server/store/store.ts";
import { storedWords } from "./history.ts";
import { type Client, takeSeat } from "./seat.ts";
import { newToken } from "./tokens.ts";
import { until } from "./until.ts";
import { wrongWord } from "./wrong-words.ts";

/** Someone who plays rated matches, on the browser's own client. It needs no test runner. */
export class Duellist {
  readonly origin: string;
  readonly name: string;
  readonly token: string;
  readonly api;
  room = "";
  client!: Client;

  constructor(origin: string, name: string, token = newToken()) {
    Object.assign(this, { origin, name, token });
    this.api = apiAt(origin, token);
  }

  /** Keeps asking until there is a match, as the page does. */
  async find(ask = () => this.seek(), timeoutMs?: number) {
    this.room = await until(async () => (await ask()).room, timeoutMs);
    return this.room;
  }

  seek(more: object = {}) {
    return this.api.ladder.seek({ language: "en", name: this.name, ...more });
  }

  async enter(timeoutMs?: number) {
    this.close();
    this.client = await takeSeat(
      this.origin,
      this.room,
      { token: this.token, name: "" },
      timeoutMs,
    );
  }

  get duel() {
    return this.client.room.duel;
  }

  async guess(word = wrongWord(this.client.seat.board?.rows.length ?? 0)) {
    await until(() => this.client.canGuess);
    const failure = await this.client.guess(word);
    if (failure) throw new Error(`${word} was refused: ${failure.refused}`);
  }

  async solve(store: Store) {
    await until(() => this.client.canGuess);
    await this.guess((await storedWords(store, this.room)).at(-1));
  }

  giveUp() {
    return this.client.send({ type: "play", playing: false });
  }

  /** By seat, once the room has them. */
  changes() {
    return until(() => this.duel.changes);
  }

  async ladder() {
    const view = await this.api.ladder.open({ language: "en" });
    if (isRefusal(view)) throw new Error(view.refused);
    return view;
  }

  close() {
    this.client?.connection.close();
  }
}

/** Both find each other, sit down and make a guess, so that the match counts. */
export async function meet(pair: Duellist[], ask = (each: Duellist) => each.seek()) {
  await Promise.all(pair.map((each) => each.find(() => ask(each))));
  await Promise.all(pair.map((each) => each.enter()));
  await Promise.all(pair.map((each) => each.guess()));
}

/** The first wins, since the second gives up. */
export async function playOut(pair: Duellist[], ask?: Parameters<typeof meet>[1]) {
  await meet(pair, ask);
  await pair[1].giveUp();
  await Promise.all(pair.map((each) => each.changes()));
}

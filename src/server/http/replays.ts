import { refuse } from "../../core/game.ts";
import {
  type FinishedMatch,
  findFinished,
  type Replay,
  viewFinished,
} from "../../core/room/replay.ts";
import { memberWithToken } from "../../core/room/state.ts";
import type { Failure } from "../../protocol/api.ts";
import type { Store } from "../store/store.ts";

const KEEP_MS = 5000;

/** When a match ends, all its players ask for it at once. They share one reading of the store. */
export class Replays {
  readonly #store: Store;
  readonly #recent = new Map<string, Promise<FinishedMatch | null>>();

  constructor(store: Store) {
    this.#store = store;
  }

  async view(
    code: string,
    number: number,
    tokenHash: string | null,
    ownBoardsOnly: boolean,
  ): Promise<Replay | Failure> {
    const sequence = await this.#store.lastSequence(code);
    if (sequence === null) return refuse("no-such-room");
    const finished = await this.#find(code, number, sequence);
    if (!finished) return refuse("no-such-match");
    const { room, match } = finished;
    const viewer = tokenHash === null ? undefined : memberWithToken(room, tokenHash);
    const players = match.players.filter(({ seat }) => !ownBoardsOnly || seat === viewer?.seat);
    return viewFinished({ ...finished, match: { ...match, players } }, tokenHash);
  }

  /** A later commit may uncover the missed words, so a reading holds for its sequence only. */
  #find(code: string, number: number, sequence: number): Promise<FinishedMatch | null> {
    const key = `${code}/${number}/${sequence}`;
    let finding = this.#recent.get(key);
    if (!finding) {
      finding = this.#store.load(code).then(({ events }) => findFinished(events, number));
      this.#recent.set(key, finding);
      setTimeout(() => this.#recent.delete(key), KEEP_MS).unref();
    }
    return finding;
  }
}

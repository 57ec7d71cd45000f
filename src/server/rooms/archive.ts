import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { refuse } from "../../core/base/refusal.ts";
import { GAMES } from "../../core/games/list.ts";
import { evolverOf } from "../../core/room/evolve.ts";
import type { SentPack } from "../../core/room/pack.ts";
import { describePack } from "../../core/room/pack.ts";
import type { FinishedMatch } from "../../core/room/replay.ts";
import { finishedBy } from "../../core/room/replay.ts";
import type { Room, RoomContext, RoomEvent, RoomPack } from "../../core/room/state.ts";
import { EMPTY_ROOM, runningMatch } from "../../core/room/state.ts";
import { mend } from "../../core/upgrade/mend.ts";
import { createUpgrader } from "../../core/upgrade/version-1.ts";
import type { Pack } from "../../core/words/pack.ts";
import type { Failure } from "../../protocol/failure.ts";
import { Cache } from "../cache.ts";
import { CACHE_BYTES } from "../limits.ts";
import { type PreparedPack, preparePack } from "../prepare.ts";
import type { Services } from "../services.ts";
import { type Payer, paidBy } from "../storage/payer.ts";
import type { Head } from "../streams/commit-loop.ts";
import { isMark } from "./life.ts";

/** Raise it when the state of a room or a match changes shape. Rooms then fold their events anew. */
const SNAPSHOT_VERSION = 7;
const COMMITS_TO_A_SNAPSHOT = 1000;

export interface Snapshot extends Head<Room> {
  /** The time of the last event. */
  readonly at: number;
}

/** The packs of all rooms, each under its room's code and its id. */
const packs = new Cache<PreparedPack>(CACHE_BYTES.roomPacks);

const BLANK: Snapshot = { state: EMPTY_ROOM, sequence: 0, at: 0 };

/**
 * What a room keeps beside its events, so that nothing costs more as its history grows: a snapshot,
 * each finished match, and its pack. All but the pack can be made again from the events.
 */
export class Archive {
  readonly #code: string;
  readonly #services: Services;
  /** Records by name. They are written before the snapshot that has passed them. */
  readonly #unwritten = new Map<string, object>();
  #snapshotSequence = 0;
  #writing: Promise<void> | null = null;
  #lastRead: { name: string; match: Promise<FinishedMatch | null> } | null = null;

  constructor(code: string, services: Services) {
    this.#code = code;
    this.#services = services;
  }

  /** It only reads: of two copies that are made at once, just one is started. */
  async restore(): Promise<Snapshot> {
    const { store, games, log } = this.#services;
    const kept = await store.getRecord<Snapshot & { version: number }>(this.#code, "snapshot");
    const start = kept?.version === SNAPSHOT_VERSION ? kept : BLANK;
    const commits = await store.read(this.#code, start.sequence);
    if (commits.some(isMark)) throw new Error("The room has just been deleted.");
    const sequence = (commits.at(-1)?.sequence ?? start.sequence - 1) + 1;
    const oldPacks = new Map<string, Pack>();
    const upgrade = createUpgrader(games, (id, pack) => oldPacks.set(id, pack));
    const batches = commits.map(({ events }) => events.map(upgrade));
    const missing = sequence - start.sequence - commits.length;
    if (missing > 0) log.warn({ missing }, "a room opens with commits missing");
    const events = missing > 0 ? mend(games, start.state, batches) : batches.flat();
    const state = this.#fold(start.state, events);
    this.#snapshotSequence = start.sequence;

    const { id } = state.pack ?? {};
    const old = id && oldPacks.get(id);
    if (old) this.#unwritten.set(`pack/${id}`, old);
    return { state, sequence, at: events.at(-1)?.at ?? start.at };
  }

  #fold(before: Room, events: readonly RoomEvent[], roomOrigin?: number): Room {
    const evolve = evolverOf(this.#services.games);
    return events.reduce((room, event) => {
      const after = evolve(room, event);
      const finished = finishedBy(event, after, roomOrigin);
      if (finished) this.#unwritten.set(`match/${finished.number}`, finished);
      return after;
    }, before);
  }

  /** Call it after each commit. */
  note(before: Room, events: readonly RoomEvent[], snapshot: Snapshot, payer?: Payer): void {
    const { state, sequence } = snapshot;
    if (state.matchNumber !== before.matchNumber || !runningMatch(state))
      this.#fold(before, events, Date.now() - snapshot.at);
    if (before.pack && before.pack.id !== state.pack?.id) this.dropPack(before.pack.id);
    const due =
      this.#unwritten.size > 0 || sequence - this.#snapshotSequence >= COMMITS_TO_A_SNAPSHOT;
    if (due && !this.#writing) this.#writing = paidBy(payer, () => this.#write(snapshot));
  }

  /** Deletes the room with all its records. Call it once nothing more is committed. */
  async wipe(): Promise<void> {
    await this.#writing;
    await this.#services.store.wipe([this.#code]);
    this.#services.journal({ what: "deleted", kind: "room", id: this.#code });
  }

  /** If it fails, the next commit tries again. */
  async #write(snapshot: Snapshot): Promise<void> {
    const records = [...this.#unwritten];
    const last = ["snapshot", { ...snapshot, version: SNAPSHOT_VERSION }] as const;
    if (await this.#services.store.putRecords(this.#code, [...records, last])) {
      this.#snapshotSequence = snapshot.sequence;
      this.#lastRead = null;
      for (const [name, record] of records) {
        if (this.#unwritten.get(name) === record) this.#unwritten.delete(name);
      }
    }
    this.#writing = null;
  }

  /** When a match ends, all its players ask for it at once. They share one reading. */
  async finished(number: number): Promise<FinishedMatch | null> {
    const name = `match/${number}`;
    if (this.#unwritten.has(name)) return this.#unwritten.get(name) as FinishedMatch;
    if (this.#lastRead?.name !== name) {
      const match = this.#services.store.getRecord<FinishedMatch>(this.#code, name);
      this.#lastRead = { name, match };
      match.catch(() => {
        this.#lastRead = null;
      });
    }
    return this.#lastRead.match;
  }

  async holdsPack({ id }: RoomPack, pack: SentPack): Promise<boolean> {
    return isDeepStrictEqual(await this.#services.store.getRecord(this.#code, `pack/${id}`), pack);
  }

  async addPack(pack: SentPack): Promise<RoomPack | Failure> {
    const { store } = this.#services;
    const id = randomUUID();
    if (!(await store.putRecords(this.#code, [[`pack/${id}`, pack]]))) return refuse("not-saved");
    const { words, shownName } = packs.keep(`${this.#code}/${id}`, await preparePack(GAMES, pack));
    return describePack(pack, words, id, shownName);
  }

  /** Events hold each word that was drawn, so nothing needs a pack that has been replaced. */
  dropPack(id: string): void {
    packs.forget(`${this.#code}/${id}`);
    this.#unwritten.delete(`pack/${id}`);
    // One that cannot be deleted now goes with its room.
    this.#services.store.deleteRecord(this.#code, `pack/${id}`).catch(() => {});
  }

  async entriesOf({ id }: RoomPack): Promise<RoomContext["pack"]> {
    const { store } = this.#services;
    const { words } = await packs.get(`${this.#code}/${id}`, async () => {
      const name = `pack/${id}`;
      const pack = (this.#unwritten.get(name) as Pack) ?? (await store.getRecord(this.#code, name));
      return pack ? preparePack(GAMES, pack) : { shownName: "", words: {}, bytes: 0 };
    });
    return words;
  }
}

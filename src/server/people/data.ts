import { groupBy } from "../../core/base/group.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { MAX_DATA_MEGABYTES } from "../../core/person/person.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { Pulled, Push, Pushed, SyncItem } from "../../protocol/sync.ts";
import { BATCH } from "../../protocol/sync.ts";
import { Cache } from "../cache.ts";
import { CACHE_BYTES, LARGE_BYTES } from "../limits.ts";
import { inLineOfLarge } from "../line.ts";
import type { Store, StoredCommit } from "../store/store.ts";
import { orSweep } from "../sweep.ts";
import type { Caller, PeopleStreams } from "./streams.ts";
import { dataKey } from "./streams.ts";

const MAX_BYTES = MAX_DATA_MEGABYTES * 1_000_000;
/** Someone who is at the limit can still delete. */
const BYTES_FOR_DELETIONS = 1_000_000;
/** An empty commit stays for this many more, so that no slow writer finds its place free. */
const EMPTY_KEPT = 100;

/**
 * A person's packs, games and settings: a stream of items, one commit for each push. Only the latest
 * version of an item is wanted, so the one before is dropped from its commit. Nothing is folded, and so
 * a request costs what it carries, however much is stored.
 */
export class PersonData {
  readonly #streams: PeopleStreams;
  readonly #store: Store;
  /** How many bytes a stream had at most, before some commit. */
  readonly #sizes = new Cache<{ before: number; size: number; bytes: 0 }>(CACHE_BYTES.dataSizes);

  constructor(streams: PeopleStreams) {
    this.#streams = streams;
    this.#store = streams.services.store;
  }

  /** The times of the first commit and of this one tell this history from any other. */
  async #cursorAt(key: string, sequence: number): Promise<string> {
    const [first, own] = await Promise.all([0, sequence].map((at) => this.#store.savedAt(key, at)));
    return first ? `${first}.${sequence}.${own ?? 0}` : "";
  }

  /** The next commit for a device at that cursor, or null if the cursor is of another history. */
  async #nextAfter(key: string, cursor: string, last: number): Promise<number | null> {
    if (!cursor) return 0;
    const [first, sequence = 0] = cursor.split(".").map(Number);
    // A commit that was emptied long ago is gone, and has no time.
    const known = [cursor, `${first}.${sequence}.0`];
    const fits = sequence <= last && known.includes(await this.#cursorAt(key, sequence));
    return fits ? sequence + 1 : null;
  }

  async pull({ id, keepsData }: Caller, cursor: string): Answer<Pulled> {
    if (!keepsData) return refuse("data-not-kept");
    const key = dataKey(id);
    const last = (await this.#store.lastSequence(key)) ?? -1;
    const next = await this.#nextAfter(key, cursor, last);
    if (next !== null && next > last)
      return { startsOver: false, commits: [], cursor, hasMore: false };
    const page = await this.#store.findPage(key, next ?? 0, BATCH.characters);
    const end = page.to ?? last;
    const cursorAtEnd = await this.#cursorAt(key, end);
    // Nothing is waited for after this, so a page is sent before the next in line is read.
    const read = (): Promise<StoredCommit[]> => this.#store.read(key, next ?? 0, end);
    const commits = await (page.bytes > LARGE_BYTES ? inLineOfLarge(read) : read());
    return {
      startsOver: next === null,
      commits: commits.map(({ sequence, events }) => ({ sequence, items: events as SyncItem[] })),
      cursor: cursorAtEnd,
      hasMore: end < last,
    };
  }

  async push(caller: Caller, { cursor, items }: Push): Answer<Pushed> {
    const key = dataKey(caller.id);
    // The body may have been slow, so the caller is read again.
    const person = await this.#streams.change(caller, ({ keepsData }) =>
      keepsData ? [] : refuse("data-not-kept"),
    );
    if (isRefusal(person)) return person;
    const sequence = ((await this.#store.lastSequence(key)) ?? -1) + 1;
    if ((await this.#nextAfter(key, cursor, sequence - 1)) !== sequence) return { behind: true };
    if (!(await this.#hasRoom(key, sequence, items))) return refuse("data-full");

    const outcome = await this.#store.append(key, sequence, items);
    if (outcome !== "saved") return outcome === "taken" ? { behind: true } : refuse("not-saved");
    await orSweep(this.#streams, async () => {
      const { ended, keepsData, id } = await this.#streams.find(caller.id);
      // A deletion may have passed between the check and the commit, and so have missed it.
      if (ended || !keepsData || id !== caller.id) await this.#store.wipe([key]);
      else await dropReplaced(this.#store, key, sequence, items);
    });
    return { sequence, cursor: await this.#cursorAt(key, sequence) };
  }

  /** Whether a push deletes more than it adds. The note of a deletion is stored too, and one can be sent for what was never there. */
  async makesRoom({ id }: Caller, { items }: Push): Promise<boolean> {
    if (items.some(({ value }) => value !== null)) return false;
    let freed = 0;
    for (const [earlier, later] of groupBy(items, ({ replaces }) => replaces ?? -1)) {
      const [commit] = await this.#store.read(dataKey(id), earlier, earlier);
      for (const old of (commit?.events ?? []) as SyncItem[])
        if (later.some((item) => item.key === old.key)) freed += JSON.stringify(old).length;
    }
    return freed > JSON.stringify(items).length;
  }

  async #hasRoom(key: string, sequence: number, items: readonly SyncItem[]): Promise<boolean> {
    const spare = items.every(({ value }) => value === null) ? BYTES_FOR_DELETIONS : 0;
    const most = MAX_BYTES + spare - Buffer.byteLength(JSON.stringify(items));
    const known = this.#sizes.find(key);
    let size =
      known && known.before <= sequence
        ? known.size + (await this.#store.sizeOf(key, known.before))
        : Infinity;
    // That sum still has what was dropped, so before a refusal all is counted again.
    if (size > most) size = await this.#store.sizeOf(key, 0);
    this.#sizes.keep(key, { before: sequence, size, bytes: 0 });
    return size <= most;
  }
}

/** Drops the versions that a commit's items replace. It can be run again at any point. */
export async function dropReplaced(
  store: Store,
  key: string,
  sequence: number,
  items: readonly SyncItem[],
): Promise<void> {
  for (const [earlier, later] of groupBy(items, ({ replaces }) => replaces ?? sequence)) {
    if (earlier >= sequence) continue;
    const keys = new Set(later.map((item) => item.key));
    const isRemoval = later.some(({ value }) => value === null);
    const keep = (old: SyncItem[]): SyncItem[] => old.filter((item) => !keys.has(item.key));
    await store.rewrite(key, earlier, keep, isRemoval);
  }
  if (sequence % EMPTY_KEPT === 0) await store.dropEmpty(key, sequence - EMPTY_KEPT);
}

import { createStore, del, entries, get, set, type UseStore, update, values } from "idb-keyval";
import { type Check, DAMAGED, reportFailure, storageProblem, unwrap, wrap } from "./envelope.ts";
import { guardUnsaved } from "./unsaved.ts";

export interface Shelf<Item> {
  get(id: string): Promise<Item | undefined>;
  all(): Promise<Item[]>;
  /** False if the item could only be kept until the page closes. */
  put(item: Item): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** Records that cannot be read stay where they are. This lists them for an export. */
  damaged(): Promise<[id: string, record: unknown][]>;
}

/** An IndexedDB store with one record to an item, so that tabs never overwrite each other. */
export function openShelf<Item extends { readonly id: string }>(
  name: string,
  check: Check<Item>,
): Shelf<Item> {
  const unsaved = new Map<string, Item>();
  guardUnsaved(() => unsaved.size > 0);
  let store: UseStore | undefined;

  async function attempt<Result>(
    work: (store: UseStore) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      store ??= createStore(`doedle-${name}`, name);
      return await work(store);
    } catch (error) {
      reportFailure(error);
      return undefined;
    }
  }

  function read(record: unknown): Item | undefined {
    const item = unwrap(record, check);
    if (record !== undefined && !item) storageProblem.value = "damaged";
    return item;
  }

  async function write(item: Item, store: UseStore): Promise<true> {
    let old: unknown;
    const replace = (record: unknown): unknown => {
      old = record;
      return wrap(item);
    };
    await update(item.id, replace, store);
    if (old !== undefined && !unwrap(old, check)) {
      await set(`${DAMAGED}${item.id}:${Date.now()}`, old, store);
    }
    return true;
  }

  return {
    get: async (id) => unsaved.get(id) ?? read(await attempt((store) => get(id, store))),
    async all() {
      const saved = ((await attempt(values)) ?? []).flatMap((record) => read(record) ?? []);
      return [...saved.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
    },
    async put(item) {
      unsaved.set(item.id, item);
      const saved = await attempt((store) => write(item, store));
      if (saved && unsaved.get(item.id) === item) unsaved.delete(item.id);
      return saved ?? false;
    },
    async remove(id) {
      unsaved.delete(id);
      await attempt((store) => del(id, store));
    },
    async damaged() {
      const all = (await attempt(entries<string, unknown>)) ?? [];
      return all.filter(([, record]) => !unwrap(record, check));
    },
  };
}

import { createStore, del, get, set, type UseStore, values } from "idb-keyval";
import { type Check, reportFailure, storageProblem, unwrap, wrap } from "./envelope.ts";

export interface Shelf<Item> {
  get(id: string): Promise<Item | undefined>;
  all(): Promise<Item[]>;
  /** False if the item could only be kept until the page closes. */
  put(item: Item): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** Records that cannot be read stay where they are. This lists them for an export. */
  damaged(): Promise<unknown[]>;
}

/** An IndexedDB store with one record to an item, so that tabs never overwrite each other. */
export function openShelf<Item extends { readonly id: string }>(
  name: string,
  check: Check<Item>,
): Shelf<Item> {
  const unsaved = new Map<string, Item>();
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

  return {
    get: async (id) => unsaved.get(id) ?? read(await attempt((store) => get(id, store))),
    async all() {
      const saved = ((await attempt(values)) ?? []).flatMap((record) => read(record) ?? []);
      return [...saved.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
    },
    async put(item) {
      unsaved.set(item.id, item);
      const saved = await attempt((store) => set(item.id, wrap(item), store).then(() => true));
      if (saved && unsaved.get(item.id) === item) unsaved.delete(item.id);
      return saved ?? false;
    },
    async remove(id) {
      unsaved.delete(id);
      await attempt((store) => del(id, store));
    },
    damaged: async () => ((await attempt(values)) ?? []).filter((record) => !unwrap(record, check)),
  };
}

import { createStore, del, entries, get, set, type UseStore, update } from "idb-keyval";
import { noteWrite } from "./changes.ts";
import type { DatabaseName, ValueOf } from "./collections.ts";
import { HERE, STORAGE_VERSION } from "./local.ts";
import { reportFailure, storageProblem } from "./problem.ts";
import { whileShown } from "./transactions.ts";
import { guardUnsaved } from "./unsaved.ts";

export interface DatabaseCollection<Value> {
  get(id: string): Promise<Value | undefined>;
  all(): Promise<Value[]>;
  /** False if it could only be kept until the page closes. */
  put(value: Value): Promise<boolean>;
  remove(id: string): Promise<void>;
  /** Records that cannot be read stay where they are. This lists them for an export. */
  damaged(): Promise<[id: string, record: unknown][]>;
}

let checks: typeof import("./check.ts") | undefined;
const opened = new Map<DatabaseName, DatabaseCollection<never>>();

/** A collection in IndexedDB, with one record to a value, so that tabs never overwrite each other. */
export function database<Name extends DatabaseName>(name: Name): DatabaseCollection<ValueOf<Name>> {
  if (!opened.has(name)) opened.set(name, open(name));
  return opened.get(name) as DatabaseCollection<ValueOf<Name>>;
}

function open<Value extends { readonly id: string }>(
  name: DatabaseName,
): DatabaseCollection<Value> {
  const unsaved = new Map<string, Value>();
  guardUnsaved(() => unsaved.size > 0);
  let store: UseStore | undefined;

  async function attempt<Result>(
    work: (store: UseStore) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      store ??= whileShown(createStore(`doedle-${name}${HERE}`, name));
      return await work(store);
    } catch (error) {
      reportFailure(error);
      return undefined;
    }
  }

  /** Undefined if it is damaged. The schemas are fetched only once there is a record to check. */
  async function unwrap(record: unknown): Promise<Value | undefined> {
    checks ??= await import("./check.ts");
    const value = checks.readRecord(name, record) as Value | undefined;
    if (!value) storageProblem.value = "damaged";
    return value;
  }

  async function write(value: Value, store: UseStore): Promise<true> {
    let old: unknown;
    const replace = (record: unknown): unknown => {
      old = record;
      return { version: STORAGE_VERSION, data: value };
    };
    await update(value.id, replace, store);
    if (old !== undefined && !(await unwrap(old)))
      await set(`damaged:${value.id}:${Date.now()}`, old, store);
    return true;
  }

  async function readAll(): Promise<{ id: string; record: unknown; value?: Value }[]> {
    const records = (await attempt(entries<string, unknown>)) ?? [];
    const read = [];
    for (const [id, record] of records) read.push({ id, record, value: await unwrap(record) });
    return read;
  }

  return {
    async get(id) {
      if (unsaved.has(id)) return unsaved.get(id);
      const record = await attempt((store) => get(id, store));
      return record === undefined ? undefined : unwrap(record);
    },
    async all() {
      const saved = (await readAll()).flatMap(({ value }) => value ?? []);
      return [...saved.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
    },
    async put(value) {
      unsaved.set(value.id, value);
      // Before, in case the page closes, and after, in case another tab has sent the old value meanwhile.
      noteWrite(name, value.id);
      const saved = await attempt((store) => write(value, store));
      noteWrite(name, value.id);
      if (saved && unsaved.get(value.id) === value) unsaved.delete(value.id);
      return saved ?? false;
    },
    async remove(id) {
      unsaved.delete(id);
      noteWrite(name, id, true);
      await attempt((store) => del(id, store));
      noteWrite(name, id, true);
    },
    damaged: async () =>
      (await readAll()).flatMap(({ id, record, value }) => (value ? [] : [[id, record]])),
  };
}

import { noteWrite } from "./changes.ts";
import type { LocalName, ValueOf } from "./collections.ts";
import { reportFailure } from "./problem.ts";
import { guardUnsaved } from "./unsaved.ts";

/** The version of all that the app keeps in the browser. Raise it with a migration in `upgrade/`. */
export const STORAGE_VERSION = 3;

/** With the version in each key, a tab of another release does not set one aside as damaged. */
export const prefixOf = (profile: string): string => `doedle:${STORAGE_VERSION}${profile}:`;

export const HERE_KEY = `doedle:${STORAGE_VERSION}-here`;

/** The profile of the person whom this page is for: "" for the first on the device, and else "@ID". */
export const HERE =
  withStorage((storage) => sessionStorage.getItem(HERE_KEY) ?? storage.getItem(HERE_KEY)) ?? "";

/** What localStorage would not take lives here, until the page closes. */
const unsaved = new Map<string, string>();

guardUnsaved(() => unsaved.size > 0);

/** Undefined if storage is full or blocked. */
export function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

export function storedKeys(start: string): string[] {
  const keys = new Set([...(withStorage(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** A collection of just one value needs no id. */
export interface LocalCollection<Value> {
  get(id?: string): Value | undefined;
  /** False if it could only be kept until the page closes. */
  put(value: Value, id?: string): boolean;
  remove(id?: string): void;
  /** Those whose ids begin with `start`. */
  entries(start?: string): [id: string, value: Value][];
  /** Calls back when another tab may have changed one of those. Returns a function that stops it. */
  watch(onChange: () => void, start?: string): () => void;
}

/**
 * A collection in localStorage, whose writes are done before the next line runs. What is stored there
 * has been checked when the page opened (`check.ts`).
 */
export function local<Name extends LocalName>(
  name: Name,
  profile = HERE,
): LocalCollection<ValueOf<Name>> {
  const keyOf = (id = ""): string => `${prefixOf(profile)}${name}:${id}`;
  const get = (id?: string): ValueOf<Name> | undefined => {
    const text = unsaved.get(keyOf(id)) ?? withStorage((storage) => storage.getItem(keyOf(id)));
    return text ? JSON.parse(text) : undefined;
  };
  return {
    get,
    put(value, id = "") {
      const [key, text] = [keyOf(id), JSON.stringify(value)];
      unsaved.set(key, text);
      withStorage((storage) => {
        storage.setItem(key, text);
        unsaved.delete(key);
      });
      if (profile === HERE) noteWrite(name, id);
      return !unsaved.has(key);
    },
    remove(id = "") {
      unsaved.delete(keyOf(id));
      withStorage((storage) => storage.removeItem(keyOf(id)));
      if (profile === HERE) noteWrite(name, id, true);
    },
    entries: (start) =>
      storedKeys(keyOf(start)).flatMap((key) => {
        const id = key.slice(keyOf().length);
        const value = get(id);
        return value === undefined ? [] : [[id, value]];
      }),
    watch(onChange, start) {
      const listening = new AbortController();
      addEventListener(
        "storage",
        ({ key }) => key?.startsWith(keyOf(start)) && onChange(),
        listening,
      );
      // A page that comes back through the Back button has missed the events in between.
      document.addEventListener("visibilitychange", onChange, listening);
      return () => listening.abort();
    },
  };
}

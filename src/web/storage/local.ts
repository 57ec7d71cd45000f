import { type Check, DAMAGED, reportFailure, storageProblem, unwrap, wrap } from "./envelope.ts";
import { guardUnsaved } from "./unsaved.ts";

const PREFIX = "doedle:";

/** What localStorage would not take lives here, until the page closes. */
const unsaved = new Map<string, string>();

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

guardUnsaved(hasUnsaved);

export function readRaw(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch (error) {
    reportFailure(error);
    return null;
  }
}

export function writeRaw(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch (error) {
    unsaved.set(key, text);
    reportFailure(error);
    return false;
  }
}

/** A value that cannot be read is set aside, where an export still finds it. */
export function readLocal<Value>(key: string, check: Check<Value>): Value | undefined {
  const text = readRaw(key);
  if (text === null) return undefined;
  const value = unwrap(text, check);
  if (value === undefined) {
    if (writeRaw(`${DAMAGED}${key}:${Date.now()}`, text)) removeLocal(key);
    storageProblem.value = "damaged";
  }
  return value;
}

export function writeLocal(key: string, value: unknown): void {
  writeRaw(key, JSON.stringify(wrap(value)));
}

export function removeLocal(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch (error) {
    reportFailure(error);
  }
}

export function localKeys(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch (error) {
    reportFailure(error);
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Calls back when another tab may have changed the key. Returns a function that stops it. */
export function watchLocal(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + key) onChange();
  };
  addEventListener("storage", listener);
  // A page that comes back through the Back button has missed the events in between.
  document.addEventListener("visibilitychange", onChange);
  return () => {
    removeEventListener("storage", listener);
    document.removeEventListener("visibilitychange", onChange);
  };
}

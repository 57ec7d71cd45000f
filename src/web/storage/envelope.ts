import { signal } from "@preact/signals";

/** The version of everything that the app keeps in the browser. */
const STORAGE_VERSION = 1;

/** The start of the key under which a record that cannot be read is set aside. */
export const DAMAGED = "damaged:";

export type Check<Value> = (value: unknown) => value is Value;

export type StorageProblem = "full" | "blocked" | "damaged";

/** The game plays on through any of these, and the page says so. */
export const storageProblem = signal<StorageProblem | null>(null);

export function reportFailure(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  storageProblem.value = full ? "full" : "blocked";
}

export function wrap(data: unknown): { version: number; data: unknown } {
  return { version: STORAGE_VERSION, data };
}

/** Undefined if the stored value is damaged, or of a version that this app does not know. */
export function unwrap<Value>(stored: unknown, check: Check<Value>): Value | undefined {
  try {
    const { version, data } = typeof stored === "string" ? JSON.parse(stored) : stored;
    return version === STORAGE_VERSION && check(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isString);
}

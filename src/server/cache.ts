import { LRUCache } from "lru-cache";
import { createLine } from "./line.ts";

/** What a character of JSON takes once it is parsed: up to two bytes, and its share of the objects. */
export const BYTES_PER_CHARACTER = 3;
/** For an entry's key and bookkeeping, so that many empty entries count too. */
const ENTRY_BYTES = 2000;

/** Keeps what can be read again, up to a number of bytes. What was used longest ago goes first. */
export class Cache<Value extends { readonly bytes: number }> {
  readonly #kept: LRUCache<string, Value>;
  readonly #loading = new Map<string, Promise<Value>>();
  readonly #inLine = createLine();

  constructor(maxSize: number) {
    this.#kept = new LRUCache({ maxSize, sizeCalculation: ({ bytes }) => bytes + ENTRY_BYTES });
  }

  find(key: string): Value | undefined {
    return this.#kept.get(key);
  }

  /** Loads run one at a time, or a crowd of them would fill the memory before any was weighed. */
  async get(key: string, load: () => Promise<Value>): Promise<Value> {
    const known = this.find(key) ?? this.#loading.get(key);
    if (known) return known;
    const loading = this.#inLine(async () => this.keep(key, await load()));
    this.#loading.set(key, loading);
    return loading.finally(() => this.#loading.delete(key));
  }

  /** Call it again when a value has grown. */
  keep(key: string, value: Value): Value {
    // The library weighs a value only when it is new.
    this.#kept.delete(key);
    this.#kept.set(key, value);
    return value;
  }

  forget(key: string): void {
    this.#kept.delete(key);
  }
}

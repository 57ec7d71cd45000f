import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../core/base/dates.ts";
import { refuse } from "../../core/base/refusal.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { Need } from "../../protocol/routes.ts";
import { DAILY_SHARE, STORAGE } from "../limits.ts";
import type { Store } from "../store/store.ts";
import type { Payer } from "./payer.ts";

/** How far each may go into the reserve that lies beyond the point where new things stop. */
const INTO_RESERVE: Record<Need, number> = { new: 0, change: 0.5, move: 1 };
const MOST_TABS = 100_000;

/** What someone has stored in the day that began with their first write. */
interface Tab {
  bytes: number;
  readonly until: number;
}

/** Keeps the database within its limit, and any one address or person from taking much of it. */
export class Budget {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #tabs = new LRUCache<string, Tab>({ max: MOST_TABS });
  #limit: number = STORAGE.usualLimit;
  /** Where new things stop, and the reserve begins. */
  #threshold = Infinity;
  #used = 0;
  #written = 0;

  constructor(store: Store, now: () => number = Date.now) {
    this.#store = store;
    this.#now = now;
    store.onGrowth = (bytes, payer) => this.#note(bytes, payer);
  }

  get limit(): number {
    return this.#limit;
  }

  /** In bytes: the last measurement, and what this process has written since. */
  get used(): number {
    return this.#used + this.#written;
  }

  async measure(limit: number): Promise<void> {
    const written = this.#written;
    this.#used = await this.#store.inventory.measure();
    this.#written -= written;
    this.#limit = limit;
    // A limit that has sunk below what is stored, as when a backup takes the disk's room, still leaves a reserve.
    this.#threshold = Math.max(STORAGE.forNewThings * limit, Math.min(this.used, this.#threshold));
  }

  #tabOf(key: string): Tab | undefined {
    const tab = this.#tabs.get(key);
    return tab && this.#now() < tab.until ? tab : undefined;
  }

  #note(bytes: number, payer: Payer | undefined): void {
    this.#written += bytes;
    for (const key of [payer?.network, payer?.person]) {
      if (key === undefined) continue;
      const tab = this.#tabOf(key);
      if (tab) tab.bytes = Math.max(0, tab.bytes + bytes);
      else this.#tabs.set(key, { bytes: Math.max(0, bytes), until: this.#now() + DAY_MS });
    }
  }

  /** Why nothing of that kind may be stored just now, or nothing more by that payer. */
  findFault(need: Need, payer?: Payer): Failure | null {
    const [limit, depth] = [this.#limit, INTO_RESERVE[need]];
    const reserve = Math.max(limit - STORAGE.forNewThings * limit, STORAGE.leastReserve);
    if (this.used >= this.#threshold + depth * reserve) return refuse("storage-full");
    const scale = (1 + depth) * Math.max(1, limit / STORAGE.usualLimit);
    const hasSpent = (key: string | undefined, share: number): boolean =>
      key !== undefined && (this.#tabOf(key)?.bytes ?? 0) >= scale * share;
    return hasSpent(payer?.network, DAILY_SHARE.address) ||
      hasSpent(payer?.person, DAILY_SHARE.person)
      ? refuse("share-spent")
      : null;
  }
}

import type { Request } from "express";
import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal } from "../../core/base/refusal.ts";
import { PER_CREATOR } from "../limits.ts";
import type { Store } from "../store/store.ts";
import { type Limit, networkOf, Quota } from "./quota.ts";

/** How long someone is known after they last created something. */
export const CREATOR_DAYS = 397;
const RENEWAL_MS = 30 * DAY_MS;

const KIND = "u";
const creatorKey = (hash: string): string => `${KIND}:${hash}`;

export function purgeCreators(store: Store, before: number): Promise<number> {
  return store.purge(before, KIND);
}

/**
 * How many rooms, homeworks or leagues an address may create. Once that is used up, those who have
 * created before share a reserve, so that a stranger's flood does not shut them out.
 */
export class CreationQuota {
  readonly #store: Store;
  readonly #address: Quota;
  readonly #reserve: Quota;
  readonly #creator = new Quota(PER_CREATOR);

  constructor(limit: Limit, store: Store) {
    this.#store = store;
    this.#address = new Quota(limit);
    this.#reserve = new Quota(limit);
  }

  /** Null if the sender may not create any more just now. */
  async within<Made extends object>(
    request: Request,
    creatorHash: string,
    create: () => Promise<Made>,
  ): Promise<Made | null> {
    const [network, key] = [networkOf(request), creatorKey(creatorHash)];
    let made = await this.#address.within(network, create);
    if (made && !isRefusal(made)) await this.#creator.spend(key);
    else if (!made && (await this.#store.lastSequence(key)) !== null)
      made = await this.#creator.within(key, () => this.#reserve.within(network, create));
    // What has been made must be answered, even if this note cannot be stored.
    if (made && !isRefusal(made)) this.#remember(key).catch(() => {});
    return made;
  }

  async #remember(key: string): Promise<void> {
    const notedAt = (await this.#store.latest([key], "saved_at")).get(key) ?? -Infinity;
    if (Date.now() - notedAt < RENEWAL_MS) return;
    await this.#store.append(key, ((await this.#store.lastSequence(key)) ?? -1) + 1, [
      { type: "created" },
    ]);
  }
}

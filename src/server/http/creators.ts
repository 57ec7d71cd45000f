import type { Request } from "express";
import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import { PER_CREATOR } from "../limits.ts";
import type { Caller } from "../people/streams.ts";
import type { Store } from "../store/store.ts";
import { watchForJoins } from "../things/unjoined.ts";
import { CreatorKey } from "./creator-key.ts";
import { type Limit, networkOf, Quota } from "./quota.ts";

/** How long someone is known after they last created something. */
export const CREATOR_DAYS = 397;
const RENEWAL_MS = 30 * DAY_MS;

const KIND = "u";
const streamOf = (hash: string): string => `${KIND}:${hash}`;

export async function purgeCreators(store: Store, before: number): Promise<void> {
  await store.purge(before, KIND);
}

type Made = Answer<{ code: string }>;
type Create = (from: { request: Request; caller: Caller }, make: () => Made) => Made;

/** The one way in which a user makes a room, a homework, a class, a league or an arena. */
export class Creations {
  readonly key: CreatorKey | null;
  readonly #store: Store;

  constructor(store: Store, key: string | undefined) {
    this.#store = store;
    this.key = key === undefined ? null : new CreatorKey(key);
  }

  /**
   * An address may make so many of one kind. Once that is used up, those who have created before
   * share a reserve, so that a stranger's flood does not shut them out.
   */
  within(limit: Limit, tooMany: Failure = refuse("too-fast")): Create {
    const [address, reserve, creator] = [
      new Quota(limit),
      new Quota(limit),
      new Quota(PER_CREATOR),
    ];
    return async ({ request, caller }, make) => {
      if (this.key && !this.key.isHeldBy(caller)) return refuse("creator-key-needed");
      const [network, key] = [networkOf(request), streamOf(caller.id)];
      let made = await address.within(network, make);
      if (made && !isRefusal(made)) await creator.spend(key);
      else if (!made && (await this.#store.lastSequence(key)) !== null)
        made = await creator.within(key, () => reserve.within(network, make));
      // What has been made must be answered, even if these notes cannot be stored.
      if (made && !isRefusal(made))
        await Promise.allSettled([this.#remember(key), watchForJoins(this.#store, made.code)]);
      return made ?? tooMany;
    };
  }

  async #remember(key: string): Promise<void> {
    const notedAt = (await this.#store.latest([key], "saved_at")).get(key) ?? -Infinity;
    if (Date.now() - notedAt < RENEWAL_MS) return;
    await this.#store.append(key, ((await this.#store.lastSequence(key)) ?? -1) + 1, [
      { type: "created" },
    ]);
  }
}

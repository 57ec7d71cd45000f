import { setImmediate } from "node:timers/promises";
import { DAY_MS } from "../../core/base/dates.ts";
import type { Store } from "../store/store.ts";
import { Catalogue, kindOf } from "./catalogue.ts";
import type { Kind } from "./journal.ts";
import { type Estate, THINGS } from "./kinds.ts";

const LEAST_DAYS = 7;
/** After its last use, or after the time for which it was set. A class may be made before the summer holidays. */
const UNJOINED_DAYS: Partial<Record<Kind, number>> = { league: 30, class: 120 };

/** A stream under this prefix names something that is not known to have been joined. */
const PREFIX = "n";

/** Only what is noted here is ever deleted early, so what an earlier release has stored is not. */
export async function watchForJoins(store: Store, code: string): Promise<void> {
  await store.append(`${PREFIX}:${code}`, 0, []);
}

/** Deletes what nobody has joined in time. What has been joined is not looked at again. */
export async function purgeUnjoined(all: Estate, now: number): Promise<void> {
  const { store } = all.people.services;
  const catalogue = new Catalogue(all);
  for (const key of await store.inventory.keys({ prefix: PREFIX }, now - LEAST_DAYS * DAY_MS)) {
    await setImmediate();
    const { kind, code } = kindOf(key.slice(2));
    const thing = await catalogue.describe(kind, code);
    if (thing && !thing.isJoined && !thing.hasParts) {
      const idleSince = Math.max(thing.lastAt, thing.awaitsUntil ?? 0);
      if (now - idleSince < (UNJOINED_DAYS[kind] ?? LEAST_DAYS) * DAY_MS) continue;
      if ("refused" in (await THINGS[kind].remove(all, code))) continue;
    }
    await store.wipe([key]);
  }
}

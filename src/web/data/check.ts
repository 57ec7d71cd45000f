import * as z from "zod/mini";
import type { Stored } from "../../core/base/stored.ts";
import type { CollectionName, DatabaseName, LocalName } from "./collections.ts";
import { COLLECTIONS, IN_LOCAL_STORAGE } from "./collections.ts";
import { local, PREFIX, STORAGE_VERSION, storedKeys, withStorage } from "./local.ts";
import { storageProblem } from "./problem.ts";
import { fingerprint } from "./seal.ts";
import type { StoredEntry } from "./transfer.ts";
import { takeIn } from "./transfer.ts";
import { isOldKey, upgradeKey } from "./upgrade/keys.ts";
import { upgradePlayed } from "./upgrade/played.ts";

const storedRecord = z.object({
  version: z.int().check(z.minimum(1), z.maximum(STORAGE_VERSION)),
  data: z.unknown(),
});

/** Undefined unless it is a value of that collection. `read` may throw, as JSON or a migration does. */
export function checked(name: CollectionName, read: () => unknown): unknown {
  try {
    const value = read();
    return COLLECTIONS[name].schema.safeParse(value).success ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The value of a record in IndexedDB, in today's form. */
export function readRecord(name: DatabaseName, record: unknown): unknown {
  return checked(name, () => {
    const { version, data } = storedRecord.parse(record);
    return version < STORAGE_VERSION && name === "games" ? upgradePlayed(data as Stored) : data;
  });
}

/** Where a damaged record is kept, so that an export still finds it. */
export function damagedEntry(name: string, text: string): StoredEntry {
  return [`${name}:${fingerprint(text)}`, { text }];
}

/** Moves a key's content to where it belongs, and removes the key once that is safely stored. */
async function moveKey(key: string, name: CollectionName, entries: StoredEntry[]): Promise<void> {
  if (name === "damaged") storageProblem.value = "damaged";
  if ((await takeIn(name, entries)).saved) withStorage((storage) => storage.removeItem(key));
}

/**
 * Run it when a page opens, before anything is read from localStorage. It takes over what earlier
 * releases stored there, and sets aside what is damaged.
 */
export async function checkLocalStorage(): Promise<void> {
  const read = (key: string): string => withStorage((storage) => storage.getItem(key)) ?? "";
  for (const key of storedKeys(PREFIX)) {
    const [name, text] = [key.split(":")[2] as LocalName, read(key)];
    if (!text || !(name in IN_LOCAL_STORAGE) || checked(name, () => JSON.parse(text)) !== undefined)
      continue;
    // The key goes first, so that nothing reads it, and its room is free for the copy.
    withStorage((storage) => storage.removeItem(key));
    const [id] = damagedEntry(name, text);
    local("damaged").put({ text }, id);
    storageProblem.value = "damaged";
  }
  for (const key of storedKeys("doedle:").filter(isOldKey)) {
    const text = read(key);
    const { name, entries } = upgradeKey(key, text);
    const isWhole = entries?.every(([, value]) => checked(name, () => value) !== undefined);
    if (entries && isWhole) await moveKey(key, name, entries);
    else if (text) await moveKey(key, "damaged", [damagedEntry(name, text)]);
  }
}

import * as z from "zod/mini";
import { groupBy } from "../../core/base/group.ts";
import type { Stored } from "../../core/base/stored.ts";
import type { CollectionName, DatabaseName, LocalName } from "./collections.ts";
import { COLLECTIONS } from "./collections.ts";
import { local, STORAGE_VERSION, storedKeys, withStorage } from "./local.ts";
import { storageProblem } from "./problem.ts";
import { fingerprint } from "./seal.ts";
import { markChanges } from "./sync/marks.ts";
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

/** Earlier releases kept all this in the browser alone, so their users are told before any is sent. */
function noteUpgrade(): void {
  if (!local("keeping").get() && !local("sync").get()) local("keeping").put("untold");
}

/** The value of a record in IndexedDB, in today's form. */
export function readRecord(name: DatabaseName, record: unknown): unknown {
  return checked(name, () => {
    const { version, data } = storedRecord.parse(record);
    if (version < STORAGE_VERSION) noteUpgrade();
    return version < STORAGE_VERSION && name === "games" ? upgradePlayed(data as Stored) : data;
  });
}

/** Where a damaged record is kept, so that an export still finds it. */
export function damagedEntry(name: string, text: string): [string, { text: string }] {
  return [`${name}:${fingerprint(text)}`, { text }];
}

const readKey = (key: string): string => withStorage((storage) => storage.getItem(key)) ?? "";
const removeKey = (key: string): void => withStorage((storage) => storage.removeItem(key));

function setDamagedAside(): void {
  for (const key of storedKeys(`doedle:${STORAGE_VERSION}`)) {
    const [, profile, name] = /^doedle:\d+(@\w+|):([^:]*)/.exec(key) ?? [];
    const text = readKey(key);
    if (!name || !text || checked(name as LocalName, () => JSON.parse(text)) !== undefined)
      continue;
    const [id, record] = damagedEntry(name, text);
    // The key goes first, so that nothing reads it, and its room is free for the copy.
    removeKey(key);
    local("damaged", profile).put(record, id);
    storageProblem.value = "damaged";
  }
}

/** An old key is removed only once its content is safely stored where it now belongs. */
async function moveOldKeys(): Promise<void> {
  // Version 2 knew a host again by this, and the server now does by the person.
  removeKey("doedle:creator");
  const moves = storedKeys("doedle:")
    .filter(isOldKey)
    .map((key) => {
      const { name, entries } = upgradeKey(key, readKey(key));
      const isWhole = entries?.every(([, value]) => checked(name, () => value) !== undefined);
      if (entries && isWhole) return { key, name, entries };
      if (!key.startsWith("doedle:damaged:")) storageProblem.value = "damaged";
      return { key, name: "damaged" as const, entries: [damagedEntry(name, readKey(key))] };
    });
  if (moves.length > 0) noteUpgrade();
  for (const [name, own] of groupBy(moves, (move) => move.name)) {
    const { saved } = await takeIn(
      name,
      own.flatMap(({ entries }) => entries),
    );
    if (saved) for (const { key } of own) removeKey(key);
  }
}

/** Run it when a page opens, before anything is read from localStorage. */
export async function checkLocalStorage(): Promise<void> {
  setDamagedAside();
  markChanges();
  await moveOldKeys();
}

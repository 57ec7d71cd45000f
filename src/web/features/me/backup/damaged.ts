import { damagedEntry } from "../../../data/check.ts";
import type { CollectionName, DatabaseName } from "../../../data/collections.ts";
import { COLLECTIONS, IN_DATABASE } from "../../../data/collections.ts";
import { database } from "../../../data/database.ts";
import { local } from "../../../data/local.ts";
import type { StoredEntry } from "../../../data/transfer.ts";

const DATABASES = Object.keys(IN_DATABASE) as DatabaseName[];

/** The records that could not be read, but for those that may still hold a token or a key. */
export async function damagedRecords(): Promise<StoredEntry[]> {
  const isPrivate = (id: string): boolean =>
    COLLECTIONS[id.split(":")[0] as CollectionName]?.isPrivate === true;
  const entries: StoredEntry[] = local("damaged")
    .entries()
    .filter(([id]) => !isPrivate(id));
  for (const name of DATABASES) {
    for (const [, record] of await database(name).damaged())
      entries.push(damagedEntry(name, JSON.stringify(record)));
  }
  return entries;
}

export async function deleteDamaged(): Promise<void> {
  for (const [id] of local("damaged").entries()) local("damaged").remove(id);
  for (const name of DATABASES) {
    for (const [id] of await database(name).damaged()) {
      await database(name).remove(id);
      // The server's copy is whole, and stays.
      local("changed").remove(`${name}:${id}`);
    }
  }
}

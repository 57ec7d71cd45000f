import { writeListeners } from "../changes.ts";
import type { CollectionName } from "../collections.ts";
import { COLLECTIONS } from "../collections.ts";
import { local } from "../local.ts";

/** What has changed since the server last had it, each as "COLLECTION:ID". */
export const marks = local("changed");

export function isSynced(name: string): name is CollectionName {
  return Object.hasOwn(COLLECTIONS, name) && COLLECTIONS[name as CollectionName].synced === true;
}

function mark(written: CollectionName, id: string, isRemoval?: boolean): void {
  // A run is one thing, whether it is in play or finished.
  const name = written === "game" ? "games" : written;
  // The first exchange sends everything, so until then there is nothing to mark.
  if (!isSynced(name) || !local("sync").get()) return;
  const key = `${name}:${id}`;
  const at = Math.max(Date.now(), (marks.get(key)?.at ?? 0) + 1);
  marks.put({ at, isRemoval: isRemoval && name !== "games" }, key);
}

/** Call it before a page can write anything. */
export function markChanges(): void {
  writeListeners.add(mark);
}

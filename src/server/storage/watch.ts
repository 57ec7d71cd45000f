import { stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { STORAGE } from "../limits.ts";
import type { ServerOptions } from "../options.ts";
import type { Services } from "../services.ts";
import { sparingly } from "../sparingly.ts";
import { DATABASE_FILE } from "../store/folder.ts";
import type { Store } from "../store/store.ts";

const LAST_LIMIT = ["server", "limit"] as const;

/** Without the flag, SQLite takes at most half of the disk's room, which leaves enough for a backup. */
async function limitOf({ maxStorage, database, data }: ServerOptions): Promise<number> {
  if (maxStorage !== undefined || database) return maxStorage ?? STORAGE.usualLimit;
  const [disk, file] = await Promise.all([statfs(data), stat(join(data, DATABASE_FILE))]);
  return Math.min(STORAGE.usualLimit, Math.floor((disk.bavail * disk.bsize + file.size) / 2));
}

/** The limit with which a server last started, if one has. */
export async function lastLimit(store: Store): Promise<number | null> {
  return (await store.getRecord<{ bytes: number }>(...LAST_LIMIT))?.bytes ?? null;
}

/** Measures the database, and gives the chore that does so again. */
export async function watchStorage(
  options: ServerOptions,
  { budget, store, log }: Services,
): Promise<() => Promise<void>> {
  let wasFull = false;
  const measure = sparingly(async () => {
    await budget.measure(await limitOf(options));
    const { used, limit } = budget;
    const isFull = budget.findFault("new") !== null;
    if (isFull && !wasFull)
      log.warn({ used, limit }, "storage is at or near --max-storage, so new things are refused");
    if (wasFull && !isFull) log.warn({ used, limit }, "storage has room again");
    wasFull = isFull;
  });
  await measure();
  if ((await lastLimit(store)) !== budget.limit)
    await store.putRecords(LAST_LIMIT[0], [[LAST_LIMIT[1], { bytes: budget.limit }]]);
  return measure;
}

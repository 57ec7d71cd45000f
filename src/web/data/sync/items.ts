// One value on its way to the server or from it. Its base is what the server last had of it.

import type { SyncItem } from "../../../protocol/sync.ts";
import { checked } from "../check.ts";
import type { CollectionName, ValueOf } from "../collections.ts";
import { COLLECTIONS } from "../collections.ts";
import { database } from "../database.ts";
import { STORAGE_VERSION } from "../local.ts";
import { canonical } from "../merges.ts";
import { fingerprint } from "../seal.ts";
import { accessTo } from "../transfer.ts";
import { isSynced, marks } from "./marks.ts";
import { settle } from "./settle.ts";

const bases = database("bases");

export interface Outgoing {
  readonly item: SyncItem;
  /** Call it once the server has the item, in that commit. */
  confirm(sequence: number): Promise<void>;
}

const printOf = (value: unknown): string =>
  value === undefined ? "" : fingerprint(canonical(value));

function partsOf(key: string): [CollectionName, string] {
  const [name = "", ...id] = key.split(":");
  return [name as CollectionName, id.join(":")];
}

/** After a start over, the bases of the copy before mean nothing. */
async function baseOf(id: string, by: string): Promise<ValueOf<"bases"> | undefined> {
  const base = await bases.get(id);
  return base?.by === by ? base : undefined;
}

async function keepBase(id: string, by: string, sequence: number, value: unknown): Promise<void> {
  const { needsBase } = COLLECTIONS[partsOf(id)[0]];
  await bases.put({ id, by, sequence, print: printOf(value), ...(needsBase && { value }) });
}

/** What is here under a key. One that is merely missing, as a damaged one is, has not been deleted. */
async function readOwn(
  key: string,
  base: ValueOf<"bases"> | undefined,
): Promise<{
  value: unknown;
  at: number;
  isChanged: boolean;
}> {
  const [[name, id], mark] = [partsOf(key), marks.get(key)];
  const value = await accessTo(name).get(id);
  const isChanged = (value !== undefined || !!mark?.isRemoval) && printOf(value) !== base?.print;
  return { value, at: mark?.at ?? 0, isChanged };
}

/** The player may have changed it again meanwhile. */
function unmark(key: string, at: number): void {
  if (marks.get(key)?.at === at) marks.remove(key);
}

/** Null if the server has it as it is here. */
export async function outgoing(key: string, by: string): Promise<Outgoing | null> {
  const base = await baseOf(key, by);
  const { value, at, isChanged } = await readOwn(key, base);
  if (!isChanged || (value === undefined && !base)) {
    unmark(key, at);
    return null;
  }
  const json = value === undefined ? null : JSON.stringify(value);
  const sent = { version: STORAGE_VERSION, at: at || Date.now(), by, replaces: base?.sequence };
  return {
    item: { key, value: json, ...sent },
    async confirm(sequence) {
      await keepBase(key, by, sequence, value);
      unmark(key, at);
    },
  };
}

/** Takes in an item. "unsaved" if storage would not take it, so that it has to come again. */
export async function takeItem(
  item: SyncItem,
  sequence: number,
  by: string,
): Promise<"new" | "known" | "unsaved"> {
  const { key, value: json } = item;
  const [name, id] = partsOf(key);
  if (!isSynced(name)) return "known";
  const theirs = json === null ? undefined : checked(name, () => JSON.parse(json));
  const base = await baseOf(key, by);
  if ((json !== null && theirs === undefined) || (base?.sequence ?? -1) >= sequence) return "known";

  const ours = await readOwn(key, base);
  const other = { value: theirs, at: item.at };
  const { value, copy } =
    // This copy's own item comes back if the answer to its push was lost.
    item.by === by
      ? { value: ours.value, copy: undefined }
      : ours.isChanged
        ? await settle(name, [{ value: ours.value, at: ours.at }, other], base)
        : { value: theirs, copy: undefined };
  // A move was made while this was worked out.
  if ((marks.get(key)?.at ?? 0) !== ours.at) return takeItem(item, sequence, by);

  const access = accessTo(name);
  const isNew = printOf(value) !== printOf(ours.value);
  const copyId = `${id}-${printOf(copy)}`;
  const saved = await Promise.all([
    !copy || access.put({ ...copy, id: copyId } as never, copyId),
    // Also if it is here already, since that may be only in memory, from a try that storage refused.
    value === undefined ? access.remove(id) : access.put(value as never, id),
  ]);
  if (saved.includes(false)) return "unsaved";
  await keepBase(key, by, sequence, theirs);
  // That takes off the mark which the write has left, unless there is something to send back.
  await outgoing(key, by);
  return isNew || copy ? "new" : "known";
}

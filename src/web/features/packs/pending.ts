import type { ValueOf } from "../../data/collections.ts";
import { database } from "../../data/database.ts";

/**
 * A list that is being previewed. It outlives a reload. A file is kept as bytes, since WebKit's
 * private windows refuse a Blob.
 */
export interface PendingList extends Omit<ValueOf<"preview">, "id" | "list"> {
  readonly list: string | ArrayBuffer | null;
}

const ID = "list";
const kept = database("preview");

/** Null for a folder, or for a file that has changed since it was chosen. */
export function bytesOf(file: Blob): Promise<ArrayBuffer | null> {
  return file.arrayBuffer().catch(() => null);
}

export async function loadPending(): Promise<PendingList | undefined> {
  const pending = await kept.get(ID);
  if (!pending) return undefined;
  const { list } = pending;
  return { ...pending, list: list instanceof Blob ? await bytesOf(list) : list };
}

export function keepPending(pending: PendingList | null): void {
  void (pending ? kept.put({ ...pending, id: ID }) : kept.remove(ID));
}

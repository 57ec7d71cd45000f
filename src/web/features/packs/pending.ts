import type { ValueOf } from "../../data/collections.ts";
import { database } from "../../data/database.ts";

/** A list that is being previewed. It outlives a reload. */
export type PendingList = Omit<ValueOf<"preview">, "id">;

const ID = "list";
const kept = database("preview");

export function loadPending(): Promise<PendingList | undefined> {
  return kept.get(ID);
}

export function keepPending(pending: PendingList | null): void {
  void (pending ? kept.put({ ...pending, id: ID }) : kept.remove(ID));
}

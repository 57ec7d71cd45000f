import type { ReadOptions } from "../../../packs/types.ts";
import { isRecord, isString } from "../../storage/envelope.ts";
import { openShelf } from "../../storage/shelf.ts";

/** A list that is being previewed, with what the user has set so far. It outlives a reload. */
export interface PendingList {
  readonly list: Blob | string;
  readonly fileName: string;
  readonly options: ReadOptions;
  readonly name?: string;
}

const ID = "list";
const shelf = openShelf(
  "preview",
  (value): value is PendingList & { id: string } =>
    isRecord(value) && (isString(value.list) || value.list instanceof Blob),
);

export function loadPending(): Promise<PendingList | undefined> {
  return shelf.get(ID);
}

export function keepPending(pending: PendingList | null): void {
  void (pending ? shelf.put({ ...pending, id: ID }) : shelf.remove(ID));
}

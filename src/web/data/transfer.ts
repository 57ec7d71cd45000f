import type { Played } from "../../core/game/played.ts";
import { isUntouched } from "../../core/game/played.ts";
import type { Collection, CollectionName, DatabaseName, LocalName } from "./collections.ts";
import { COLLECTIONS, IN_DATABASE } from "./collections.ts";
import { database } from "./database.ts";
import { local } from "./local.ts";
import { KEEP_BOTH } from "./merges.ts";
import { allPlayed, putPlayed } from "./played.ts";
import { fingerprint } from "./seal.ts";

/** A value under its id. */
export type StoredEntry = readonly [id: string, value: unknown];

interface Access {
  entries(): Promise<StoredEntry[]> | StoredEntry[];
  put(value: never, id: string): Promise<boolean> | boolean;
}

/** Any collection as export, import and migration see it, wherever it is kept. */
export function accessTo(name: CollectionName): Access {
  if (!(name in IN_DATABASE)) return local(name as LocalName);
  const kept = database(name as DatabaseName);
  const all = name === "games" ? allBegun : kept.all;
  return {
    entries: async () => (await all()).map((value) => [value.id, value]),
    put: name === "games" ? putPlayed : kept.put,
  };
}

/** A run that was dealt but never begun is not worth taking anywhere. */
async function allBegun(): Promise<Played[]> {
  return (await allPlayed()).filter((played) => !isUntouched(played));
}

export interface Intake {
  /** Values that were new here, or that brought something new. */
  readonly added: number;
  readonly known: number;
  /** Those of the added that differ from one of the same id, and are kept beside it. */
  readonly copies: number;
  /** False if storage is full or blocked, so that some of it lasts only until the page closes. */
  readonly saved: boolean;
}

/** Merges values that have passed their check into a collection. It overwrites nothing. */
export async function takeIn(
  name: CollectionName,
  incoming: readonly StoredEntry[],
): Promise<Intake> {
  const { merge = (ours: unknown) => ours } = COLLECTIONS[name] as Collection;
  const access = accessTo(name);
  const here = new Map(await access.entries());
  const changed = new Map<string, unknown>();
  let [known, copies] = [0, 0];
  for (const [ownId, theirs] of incoming) {
    const mergeAt = (id: string): unknown => (here.has(id) ? merge(here.get(id), theirs) : theirs);
    let id = ownId;
    let value = mergeAt(id);
    while (value === KEEP_BOTH) {
      // A copy's id follows from the value, so importing the file again finds the copy.
      const { createdAt, updatedAt } = theirs as { createdAt?: number; updatedAt?: number };
      id = `${ownId}-${fingerprint(`${id}:${createdAt ?? updatedAt}`)}`;
      value = mergeAt(id);
    }
    if (value === here.get(id)) known++;
    else {
      copies += Number(id !== ownId);
      for (const map of [here, changed])
        map.set(id, id === ownId ? value : { ...(value as object), id });
    }
  }
  const saved = await Promise.all(
    [...changed].map(([id, value]) => access.put(value as never, id)),
  );
  return { added: changed.size, known, copies, saved: saved.every(Boolean) };
}

import type { Played } from "../../core/game/played.ts";
import { isFinished, isUnderWay, isUntouched, playedAt } from "../../core/game/played.ts";
import type { Collection, CollectionName, DatabaseName, LocalName } from "./collections.ts";
import { COLLECTIONS, IN_DATABASE } from "./collections.ts";
import { database } from "./database.ts";
import { allPlayed } from "./history.ts";
import { local } from "./local.ts";
import { KEEP_BOTH, mergeSlots } from "./merges.ts";
import { loadPlayed, runsInPlay, slotOf } from "./played.ts";
import { fingerprint } from "./seal.ts";

/** A value under its id. */
export type StoredEntry = readonly [id: string, value: unknown];

interface Access {
  entries(): Promise<StoredEntry[]> | StoredEntry[];
  get(id: string): unknown;
  remove(id: string): unknown;
  put(value: never, id: string): Promise<boolean> | boolean;
}

/** Any collection as export, import, sync and migration see it, wherever it is kept. */
export function accessTo(name: CollectionName): Access {
  if (!(name in IN_DATABASE)) return local(name as LocalName);
  const kept = database(name as DatabaseName);
  const { all, ...access } =
    name === "games" ? { ...kept, all: allBegun, get: getBegun, put: putPlayed } : kept;
  return { ...access, entries: async () => (await all()).map((value) => [value.id, value]) };
}

/** It takes the place of the game of that id, whether that is in play or finished. */
async function putPlayed(played: Played): Promise<boolean> {
  const [inPlay, finished] = [local("game"), database("games")];
  if (!isFinished(played)) {
    const isSaved = inPlay.put(played, played.id);
    await finished.remove(played.id);
    return isSaved;
  }
  const isSaved = await finished.put(played);
  if (isSaved) inPlay.remove(played.id);
  return isSaved;
}

/** A page of free play that has begun nothing takes up the run that another device has begun. */
export function takeUpRuns(): void {
  const slots = local("slot");
  for (const run of runsInPlay().sort((a, b) => playedAt(b) - playedAt(a))) {
    if (!isUnderWay(run) || (run.origin.kind !== "free" && run.origin.kind !== "pack")) continue;
    slots.put(mergeSlots(slots.get(slotOf(run)) ?? run.id, run.id), slotOf(run));
  }
}

async function getBegun(id: string): Promise<Played | undefined> {
  const played = await loadPlayed(id);
  return played && !isUntouched(played) ? played : undefined;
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
    let value = await mergeAt(id);
    while (value === KEEP_BOTH) {
      // A copy's id follows from the value, so importing the file again finds the copy.
      const { createdAt, updatedAt } = theirs as { createdAt?: number; updatedAt?: number };
      id = `${ownId}-${fingerprint(`${id}:${createdAt ?? updatedAt}`)}`;
      value = await mergeAt(id);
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

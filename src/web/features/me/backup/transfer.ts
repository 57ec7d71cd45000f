import type { CollectionName } from "../../../data/collections.ts";
import { reloadSettings } from "../../../data/settings.ts";
import type { Intake, StoredEntry } from "../../../data/transfer.ts";
import { accessTo, takeIn } from "../../../data/transfer.ts";
import { damagedRecords } from "./damaged.ts";
import type { Lists, Reading } from "./file.ts";
import { EXPORTED } from "./file.ts";

export interface ImportReport {
  readonly intakes: ReadonlyMap<CollectionName, Intake>;
  readonly unreadable: number;
}

export async function collect(): Promise<Lists> {
  const lists = new Map<CollectionName, StoredEntry[]>();
  for (const name of EXPORTED)
    lists.set(name, await (name === "damaged" ? damagedRecords() : accessTo(name).entries()));
  return lists;
}

export async function importData({ lists, unreadable }: Reading): Promise<ImportReport> {
  const here = new Set((await damagedRecords()).map(([, record]) => JSON.stringify(record)));
  const intakes = new Map<CollectionName, Intake>();
  for (const [name, entries] of lists) {
    // A damaged record in IndexedDB stays where it is, and so is not among those that are set aside.
    const isNew = ([, value]: StoredEntry): boolean =>
      name !== "damaged" || !here.has(JSON.stringify(value));
    intakes.set(name, await takeIn(name, entries.filter(isNew)));
  }
  reloadSettings();
  return { intakes, unreadable };
}

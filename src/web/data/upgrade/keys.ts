// localStorage of versions 1 and 2, whose keys were "doedle:NAME" or "doedle:NAME:ID".
// Both marked their records as version 1.

import type { Stored } from "../../../core/base/stored.ts";
import type { CollectionName } from "../collections.ts";
import type { StoredEntry } from "../transfer.ts";
import { upgradePlayed } from "./played.ts";

export function isOldKey(key: string): boolean {
  return /^doedle:\D/.test(key);
}

function upgradeSettings(changes: Stored): StoredEntry[] {
  // A countdown that was stored with none for packs beside it was chosen for both.
  const all = "minutes" in changes ? { packMinutes: changes.minutes, ...changes } : changes;
  return Object.entries(all).map(([name, value]) => [name, { [name]: value }]);
}

function upgradePractising({ text, board }: Stored): Stored {
  return { text, events: board.rows.map((row: Stored) => ({ type: "guessed", ...row })) };
}

/** The member's key is among the browser's `keys` too, which go once the server has made them a person's. */
function withoutKey({ key: _, ...league }: Stored): Stored {
  return league;
}

type Upgrade = [CollectionName, (id: string, data: Stored) => StoredEntry[]];

/** Any other key keeps its name and its data. */
const CHANGED: Readonly<Record<string, Upgrade>> = {
  game: ["games", (id, game) => [[id, upgradePlayed(game)]]],
  settings: ["settings", (_, changes) => upgradeSettings(changes)],
  categories: ["rotation", (id, categories) => [[`wheel:${id}`, { categories }]]],
  seen: ["rotation", (id, seen) => [[`wheel:${id}`, { seen }]]],
  practising: ["practising", (id, kept) => [[id, upgradePractising(kept)]]],
  leagues: ["leagues", (id, all) => [[id, all.map(withoutKey)]]],
  unsent: ["outbox", (id, move) => [[`${id}:${move.id}`, move]]],
};

/** The collection that a key belongs to, and its entries there unless it cannot be read. */
export function upgradeKey(
  key: string,
  text: string,
): { name: CollectionName; entries?: StoredEntry[] } {
  const [, oldName = "", ...rest] = key.split(":");
  if (oldName === "drops-accents") return { name: oldName, entries: [["", true]] };
  if (oldName === "damaged") return { name: rest[0] as CollectionName };
  const unchanged: Upgrade = [oldName as CollectionName, (id, data) => [[id, data]]];
  const [name, upgrade] = CHANGED[oldName] ?? unchanged;
  try {
    const { version, data } = JSON.parse(text);
    return { name, entries: version === 1 ? upgrade(rest.join(":"), data) : undefined };
  } catch {
    return { name };
  }
}

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { Stored } from "../../../../core/base/stored.ts";
import { shortText } from "../../../../core/game/schemas.ts";
import { MEGABYTE } from "../../../../packs/limits.ts";
import type { CollectionName } from "../../../data/collections.ts";
import { COLLECTIONS } from "../../../data/collections.ts";
import type { StoredEntry } from "../../../data/transfer.ts";
import { sealed, unsealed } from "./secrets.ts";
import { completeOldLists, OLD_LISTS } from "./version-2.ts";

const FORMAT = "doedle-data";
const VERSION = 3;
export const MAX_IMPORT_MEGABYTES = 200;

export type FileProblem = "too-large" | "cut-off" | "pack" | "foreign" | "newer";

/** The entries of each collection, in the order of `COLLECTIONS`. */
export type Lists = ReadonlyMap<CollectionName, readonly StoredEntry[]>;

export interface Reading {
  readonly lists: Lists;
  /** How many records failed their check and are not in the lists. */
  readonly unreadable: number;
}

export const EXPORTED = (Object.keys(COLLECTIONS) as CollectionName[]).filter(
  (name) => COLLECTIONS[name].exported,
);

const secretsIn = (name: CollectionName): readonly string[] =>
  COLLECTIONS[name].exported?.secrets ?? [];

/** One entry to a line. */
export function writeExport(lists: Lists): string {
  const written = [...lists].map(([name, entries]) => {
    const lines = entries.map(
      ([id, value]) => `\n${JSON.stringify([id, sealed(value, secretsIn(name))])}`,
    );
    return `"${name}":[${lines.join(",")}]`;
  });
  return `{"format":"${FORMAT}","version":${VERSION},\n${written.join(",\n")}}\n`;
}

function parse(text: string): Stored | FileProblem {
  try {
    const file = JSON.parse(text);
    if (file?.format === "doedle-pack") return "pack";
    return file?.format === FORMAT ? file : "foreign";
  } catch {
    return text.slice(0, 100).includes(FORMAT) ? "cut-off" : "foreign";
  }
}

const LISTS: typeof OLD_LISTS = Object.fromEntries(
  EXPORTED.map((name) => [name, [name, (line) => [line[0], unsealed(line[1], secretsIn(name))]]]),
);

function readEntry(name: CollectionName, read: () => StoredEntry): StoredEntry[] {
  try {
    const [id, value] = read();
    const parsed = COLLECTIONS[name].schema.parse(value) as { id?: string };
    // What has its id in it is stored under that one.
    return [[parsed.id ?? shortText.parse(id), parsed]];
  } catch {
    return [];
  }
}

/** Checks each record on its own, so that one bad record does not cost the rest. */
export async function readExport(blob: Blob): Promise<Reading | FileProblem> {
  if (blob.size > MAX_IMPORT_MEGABYTES * MEGABYTE) return "too-large";
  const parsed = parse(legacyHookDecode(await blob.arrayBuffer()));
  if (typeof parsed === "string") return parsed;
  const version = Number(parsed.version);
  if (version > VERSION) return "newer";
  const [file, known] =
    version === VERSION ? [parsed, LISTS] : [completeOldLists(parsed), OLD_LISTS];
  if (!(version >= 1) || !Object.keys(known).every((list) => Array.isArray(file[list])))
    return "cut-off";
  const lists = new Map<CollectionName, StoredEntry[]>();
  let unreadable = 0;
  for (const [list, [name, entryOf]] of Object.entries(known)) {
    const records: Stored[] = file[list];
    const entries = records.flatMap((record) => readEntry(name, () => entryOf(record)));
    unreadable += records.length - entries.length;
    lists.set(name, entries);
  }
  return { lists, unreadable };
}

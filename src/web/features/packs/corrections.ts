import type { Entry, Pack } from "../../../core/words/pack.ts";
import type { Corrections } from "../../../packs/types.ts";
import { canonical } from "../../data/merges.ts";
import { withCommas } from "./edits.ts";

/** By this a correction finds its entry again, whatever the language and the category are set to. */
export const keyOfRead = ({ text, hint = "" }: Entry): string => `${text}\n${hint}`;

/** The fields in which a corrected entry differs from the one that was read. */
export function changesFrom(read: Entry, entry: Entry): Partial<Entry> {
  const fields = Object.keys({ ...read, ...entry }) as (keyof Entry)[];
  const changed = fields.filter((field) => canonical(read[field]) !== canonical(entry[field]));
  return Object.fromEntries(changed.map((field) => [field, entry[field]]));
}

/** The entries of a preview, as the user has put them right. */
export function corrected(
  { entries, language }: Pack,
  { commas, entries: own }: Corrections,
): Entry[] {
  return withCommas(entries, language, commas).map((entry) => ({
    ...entry,
    ...own?.[keyOfRead(entry)],
  }));
}

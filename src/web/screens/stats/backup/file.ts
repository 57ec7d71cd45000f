import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import * as z from "zod/mini";
import { MEGABYTE } from "../../../../packs/limits.ts";
import { isRecord } from "../../../storage/envelope.ts";
import { type LocalData, RECORDS } from "./records.ts";

const FORMAT = "doedle-data";
/** Version 2 only adds to version 1: longer words, their spellings, more languages and practice. */
const VERSION = 2;
const LISTS = Object.keys(RECORDS) as (keyof LocalData)[];

export const MAX_IMPORT_MEGABYTES = 200;

export type FileProblem = "too-large" | "cut-off" | "pack" | "foreign" | "newer";

export interface Reading {
  readonly data: LocalData;
  /** How many records failed their check and are not in `data`. */
  readonly unreadable: number;
}

/** A record that would not pass an import goes out with the damaged ones, so that none is lost. */
export function writeExport(data: LocalData): string {
  const misfits: string[] = [];
  // The damaged records are the last list, so that they can take in the misfits of the others.
  const lists = LISTS.map((list) => {
    const records = list === "damaged" ? [...data.damaged, ...misfits] : data[list];
    const lines = records.flatMap((record) => {
      const written = z.safeEncode(RECORDS[list] as z.ZodMiniType, record);
      if (!written.success) misfits.push(JSON.stringify(record));
      return written.success ? [`\n${JSON.stringify(written.data)}`] : [];
    });
    return `"${list}":[${lines.join(",")}]`;
  });
  return `{"format":"${FORMAT}","version":${VERSION},\n${lists.join(",\n")}}\n`;
}

function parse(text: string): Record<string, unknown> | FileProblem {
  try {
    const file: unknown = JSON.parse(text);
    if (!isRecord(file)) return "foreign";
    if (file.format === "doedle-pack") return "pack";
    return file.format === FORMAT ? file : "foreign";
  } catch {
    return text.slice(0, 100).includes(FORMAT) ? "cut-off" : "foreign";
  }
}

/** Checks each record on its own, so that one bad record does not cost the rest. */
export async function readExport(blob: Blob): Promise<Reading | FileProblem> {
  if (blob.size > MAX_IMPORT_MEGABYTES * MEGABYTE) return "too-large";
  const file = parse(legacyHookDecode(await blob.arrayBuffer()));
  if (typeof file === "string") return file;
  if (Number(file.version) > VERSION) return "newer";
  file.practice ??= [];
  if (!(Number(file.version) >= 1) || !LISTS.every((list) => Array.isArray(file[list])))
    return "cut-off";

  let unreadable = 0;
  const lists = LISTS.map((list) => {
    const results = (file[list] as unknown[]).map((record) => RECORDS[list].safeParse(record));
    const records = results.flatMap((result) => (result.success ? [result.data] : []));
    unreadable += results.length - records.length;
    return [list, records];
  });
  return { data: Object.fromEntries(lists), unreadable };
}

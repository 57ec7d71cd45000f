import { strToU8, zipSync } from "fflate";
import type { Pack } from "../core/words/pack.ts";
import { exportJson } from "./json.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import type { Failure } from "./types.ts";
import { unzipTexts } from "./workbook/zip.ts";

const NAME = "doedle-pack.json";

export interface PackFile {
  readonly extension: "json" | "zip";
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** JSON is longer than the list that it came from, so it is zipped if it would be refused. */
export function exportFile(pack: Pack): PackFile {
  const json = strToU8(exportJson(pack));
  return json.length > MAX_FILE_BYTES
    ? { extension: "zip", bytes: zipSync({ [NAME]: json }) }
    : { extension: "json", bytes: json };
}

/** The JSON in a zipped export, or undefined if the archive is something else. */
export function unzipJson(bytes: Uint8Array): string | Failure | undefined {
  const archive = unzipTexts(bytes, new RegExp(`^${NAME}$`));
  return "failed" in archive ? archive : archive.texts.get(NAME);
}

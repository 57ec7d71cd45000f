import { strToU8, zipSync } from "fflate";
import type { Pack } from "../core/words/pack.ts";
import { MAX_ENTRIES, MAX_FILE_BYTES } from "./limits.ts";
import { exportJson } from "./own-json.ts";
import type { ReadProblem } from "./types.ts";
import { unzipTexts } from "./zip.ts";

const NAME = "doedle-pack.json";
/** An exported entry has one opening brace and a few commas. */
const MAX_MARKS = 12 * MAX_ENTRIES;

interface PackFile {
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

/** Parsing millions of tiny values would take seconds and a gigabyte, so they are counted first. */
function holdsTooMany(json: string): boolean {
  let [marks, quoted] = [0, false];
  for (let at = 0; at < json.length && marks <= MAX_MARKS; at++) {
    const character = json.charAt(at);
    if (character === "\\") at++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && ",[{".includes(character)) marks++;
  }
  return marks > MAX_MARKS;
}

/** The names in an archive, and its JSON if it is a zipped export. */
export function unzipJson(bytes: Uint8Array): {
  names: readonly string[];
  json?: string | ReadProblem;
} {
  const archive = unzipTexts(bytes, new RegExp(`^${NAME}$`));
  if ("failed" in archive) return { names: [], json: archive };
  const { names, texts } = archive;
  const json = texts.get(NAME);
  return {
    names,
    json: json && holdsTooMany(json) ? { failed: "too-many-entries", limit: MAX_ENTRIES } : json,
  };
}

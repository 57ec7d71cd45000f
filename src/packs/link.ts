import { deflateSync, Inflate, strToU8 } from "fflate";
import type { Pack } from "../core/words/pack.ts";
import { fromBase64Url, toBase64Url } from "./base64url.ts";
import { MAX_LINK_LENGTH, MEGABYTE } from "./limits.ts";
import { exportJson, VERSION } from "./own-json.ts";
import { readPack } from "./read.ts";

const MAX_JSON_BYTES = MEGABYTE;
/** Deflate grows by at most 1,032 times, so one step overshoots the limit by 1 MB at most. */
const STEP_BYTES = 1024;

export type LinkFailure =
  | { readonly failed: "link-too-long"; readonly limit: number }
  | { readonly failed: "damaged-link" }
  | { readonly failed: "newer-version"; readonly version: number };

const TOO_LONG: LinkFailure = { failed: "link-too-long", limit: MAX_LINK_LENGTH };

/** The text for a URL's fragment: the version, a dot, and the pack's JSON deflated in base64url. */
export function encodeLink(pack: Pack): { readonly fragment: string } | LinkFailure {
  const json = strToU8(exportJson(pack));
  if (json.length > MAX_JSON_BYTES) return TOO_LONG;
  const fragment = `${VERSION}.${toBase64Url(deflateSync(json, { level: 9 }))}`;
  return fragment.length > MAX_LINK_LENGTH ? TOO_LONG : { fragment };
}

/** Null if the data is cut off, is no deflate stream, or grows beyond the limit. */
function inflate(data: string): string | null {
  const decoder = new TextDecoder();
  let [json, size] = ["", 0];
  const stream = new Inflate((chunk, final) => {
    size += chunk.length;
    json += decoder.decode(chunk, { stream: !final });
  });
  try {
    const bytes = fromBase64Url(data);
    for (let at = 0; at < bytes.length && size <= MAX_JSON_BYTES; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    }
  } catch {
    return null;
  }
  return size > MAX_JSON_BYTES ? null : json;
}

/** Takes the fragment with or without its #. The entries are checked like those of a file. */
export async function decodeLink(fragment: string): Promise<Pack | LinkFailure> {
  // Punctuation after the link may have been taken along from a message.
  const [link = "", version, data = ""] = /^#?(\d{1,4})\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { failed: "newer-version", version: Number(version) };
  if (link.replace("#", "").length > MAX_LINK_LENGTH) return TOO_LONG;
  const reading = await readPack(inflate(data) ?? "");
  if ("failed" in reading) {
    return reading.failed === "newer-version" ? reading : { failed: "damaged-link" };
  }
  if (reading.format !== "json") return { failed: "damaged-link" };
  return { name: reading.title ?? "", language: reading.language, entries: reading.entries };
}

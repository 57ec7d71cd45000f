import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { MAX_FILE_BYTES } from "./limits.ts";

/** The decoder's names for what the detector reports. */
const LABELS: Record<string, string> = {
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  macroman: "macintosh",
};

function detect(bytes: Uint8Array): string {
  const includeEncodings = [...Object.keys(LABELS), "ascii", "utf-8", "utf-16", "cp1252", "cp1250"];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: MAX_FILE_BYTES });
  const name = encoding?.toLowerCase() ?? "utf-8";
  return LABELS[name] ?? name;
}

/** The detector is large, so this file is loaded only once there are bytes to read. */
export function decodeText(
  bytes: Uint8Array,
  encoding = detect(bytes),
): { text: string; encoding: string } {
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

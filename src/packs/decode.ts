import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { best } from "./cells.ts";
import { MAX_FILE_BYTES } from "./limits.ts";

/** The decoder's names for what the detector reports. */
const LABELS: Record<string, string> = {
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  macroman: "macintosh",
};
const WINDOWS = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257].map((page) => `cp${page}`);

function detect(bytes: Uint8Array): string {
  const includeEncodings = [...Object.keys(LABELS), "ascii", "utf-8", "utf-16", ...WINDOWS];
  const found = chardet.detectAll(bytes, {
    includeEncodings,
    maxBytes: MAX_FILE_BYTES,
    ignoreThreshold: true,
  });
  // Without this lead, one short Spanish or Portuguese list in ten is taken for a Baltic one.
  const likeliest = best(
    found,
    (each) => each.confidence * (each.encoding?.endsWith("1252") ? 1.15 : 1),
  );
  const name = likeliest?.encoding?.toLowerCase() ?? "utf-8";
  return LABELS[name] ?? name;
}

/** The detector is large, so this file is loaded only once there are bytes to read. */
export function decodeText(
  bytes: Uint8Array,
  encoding = detect(bytes),
): { text: string; encoding: string } {
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

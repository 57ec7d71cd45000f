import type { ForeignKind } from "./types.ts";

/** Matched against a file's first bytes, written in hexadecimal. */
const SIGNATURES: readonly (readonly [RegExp, ForeignKind])[] = [
  [/^d0cf11e0/, "xls"],
  [/^255044462d/, "pdf"],
  [/^7b5c727466/, "document"],
  [/^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a)/, "image"],
  [/^(52494646.{8}57454250|.{8}66747970(6865|6d69|6176))/, "image"],
  [/^(1f8b08|377abcaf|526172211a)/, "archive"],
];

/** Matched against the names of the files in a zip archive. */
const ZIPPED: readonly (readonly [RegExp, ForeignKind])[] = [
  [/^ppt\//, "document"],
  [/^collection\.anki/, "apkg"],
  [/^content\.xml$/, "document"],
  [/^xl\/workbook\.bin$/, "xls"],
  [/\.iwa$/, "numbers"],
];

function startInHex(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function isZip(bytes: Uint8Array): boolean {
  return /^504b(0304|0506)/.test(startInHex(bytes));
}

export function foreignBytes(bytes: Uint8Array): ForeignKind | undefined {
  const start = startInHex(bytes);
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

export function foreignZip(names: readonly string[]): ForeignKind {
  return ZIPPED.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1] ?? "archive";
}

export function foreignText(text: string): ForeignKind | undefined {
  const start = text.slice(0, 4096).trimStart();
  if (/^<(\?xml|!doctype|html|table|svg)/i.test(start)) return "markup";
  const controls = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + start.length / 50 ? "binary" : undefined;
}

import { isLanguage } from "../core/letters.ts";
import type { Pack } from "../core/words/pack.ts";
import { toRows } from "./cells.ts";
import { MAX_COLUMNS, MAX_ENTRIES } from "./limits.ts";
import type { Failure, Table } from "./types.ts";

const FORMAT = "doedle-pack";
const VERSION = 1;
const FIELDS = ["text", "category", "hint"] as const;

/** One entry to a line, which is small and still easy to edit. */
export function exportJson({ name, language, entries }: Pack): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, name, language }).slice(0, -1);
  const lines = entries.map(({ text, category, hint }) => JSON.stringify({ text, category, hint }));
  return `${head},"entries":[\n${lines.join(",\n")}\n]}\n`;
}

export function looksLikeJson(text: string): boolean {
  return /^(\{\s*["}]|\[\s*["{[\]])/.test(text.replace(/^(#|\/\/) .*/, "").trimStart());
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The line on which each entry begins, in text that is known to be valid JSON. */
function findEntryLines(json: string, listDepth: number): number[] {
  const lines: number[] = [];
  let [line, depth, key, previous] = [1, 0, "", ""];
  for (let at = 0; at < json.length; at++) {
    const character = json.charAt(at);
    if (character === "\n") line++;
    if (character <= " ") continue;
    const inList = depth === listDepth && (listDepth === 1 || key === '"entries"');
    if (inList && (previous === "[" || previous === ",")) lines.push(line);
    if (character === '"') {
      const start = at++;
      while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
      if (depth === 1) key = json.slice(start, at + 1);
    } else if ("[{".includes(character)) depth++;
    else if ("]}".includes(character)) depth--;
    previous = character;
  }
  return lines;
}

function toCell(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Reads our own format, and also a bare array of words or of objects with named fields. */
export function readJson(json: string): Table | Failure {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { failed: "damaged-json" };
  }
  const pack = isRecord(value) ? value : { entries: value };
  const own = pack.format === FORMAT;
  if (own && typeof pack.version === "number" && pack.version > VERSION) {
    return { failed: "newer-version", version: pack.version };
  }
  const items: unknown = pack.entries;
  if (!Array.isArray(items)) return { failed: "not-a-pack" };
  if (items.length > MAX_ENTRIES) return { failed: "too-many-entries", limit: MAX_ENTRIES };
  const keys = own ? FIELDS : [...new Set(items.filter(isRecord).flatMap(Object.keys))];
  if (keys.length > MAX_COLUMNS) return { failed: "too-many-columns", limit: MAX_COLUMNS };

  const lines = findEntryLines(json, pack === value ? 2 : 1);
  const rows = items.map((item: unknown, index) => {
    const values = isRecord(item) ? keys.map((key) => item[key]) : [item].flat();
    const line = lines[index] ?? 1;
    return toRows(line, values.map(toCell))[0] ?? { line, cells: [""] };
  });
  return {
    format: "json",
    rows,
    names: keys,
    title: toCell(pack.name),
    language: isLanguage(pack.language) ? pack.language : undefined,
  };
}

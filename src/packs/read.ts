import { shorten, skip } from "./cells.ts";
import { checkEntries } from "./check.ts";
import { foreignBytes, foreignText, isZip } from "./foreign.ts";
import { readGlossary } from "./glossary.ts";
import { looksLikeJson, readJson } from "./json.ts";
import { draftsOf, layOut } from "./layout.ts";
import {
  MAX_COLUMNS,
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  MAX_PACK_NAME_LENGTH,
  MAX_ROWS,
  MEGABYTE,
} from "./limits.ts";
import type { Reading, ReadOptions, ReadProblem, Source, Table, Taste } from "./types.ts";
import { unzipJson } from "./zipped.ts";

const SAMPLE_CELLS = 8;
const TASTE_ENTRIES = 3;
const MAX_CHOICES = 3;
const TOO_MANY: ReadProblem = { failed: "too-many-entries", limit: MAX_ENTRIES };

type Opened = ((Source | Table) & { readonly encoding?: string }) | ReadProblem;

async function openString(written: string, options: ReadOptions): Promise<Opened> {
  const text = written.replace(/^\uFEFF+/, "");
  const kind = foreignText(text);
  if (kind) return readGlossary(text) ?? { failed: "unsupported", kind };
  // What was copied from a chat may come in a code fence.
  const unfenced = text.replace(/^```\w*$/gm, "");
  if (looksLikeJson(unfenced)) return readJson(unfenced);
  return (await import("./text/source.ts")).openText(text, options);
}

async function openZip(bytes: Uint8Array, options: ReadOptions): Promise<Opened> {
  const { names, json } = unzipJson(bytes);
  if (json) return typeof json === "string" ? readJson(json) : json;
  if (!names.some((name) => name.startsWith("word/")))
    return (await import("./workbook.ts")).openWorkbook(bytes, options.sheet);
  const text = await (await import("./docx.ts")).readDocument(bytes);
  if (typeof text !== "string") return text;
  return (await import("./text/source.ts")).openText(text, options, "document");
}

async function open(input: Uint8Array | string, options: ReadOptions): Promise<Opened> {
  if (input.length > MAX_FILE_BYTES)
    return { failed: "too-large", megabytes: MAX_FILE_BYTES / MEGABYTE };
  if (typeof input === "string") return openString(input, options);
  if (isZip(input)) return openZip(input, options);
  const kind = foreignBytes(input);
  if (kind) return { failed: "unsupported", kind };
  const { text, encoding } = (await import("./decode.ts")).decodeText(input, options.encoding);
  const opened = await openString(text, options);
  return "failed" in opened ? opened : { ...opened, encoding };
}

function isTooWide({ cut, rows, parts = [] }: Table): boolean {
  const all = [rows, ...parts.map((part) => part.rows)].flat();
  return cut?.shape !== "cells" && all.some(({ cells }) => cells.length > MAX_COLUMNS);
}

function withoutTop(table: Table, { skipLines = 0 }: ReadOptions): Table {
  const top = table.rows.filter(({ line }) => line <= skipLines).map((row) => skip(row, "title"));
  return {
    ...table,
    rows: table.rows.slice(top.length),
    skipped: [...(table.skipped ?? []), ...top],
  };
}

/** The likeliest cut, unless the user has chosen. Each that is offered comes with its first entries. */
function choose({ cuts, table }: Source, options: ReadOptions): { table: Table; choices: Taste[] } {
  const { separator = cuts[0].separator } = options;
  const shape = options.shape ?? cuts.find((cut) => cut.separator === separator)?.shape ?? "rows";
  const tastes = new Map<string, Taste>();
  for (const cut of cuts) {
    if (tastes.size === MAX_CHOICES) break;
    const sample = withoutTop(table(cut, true), options);
    if (isTooWide(sample)) continue;
    const layout = layOut(sample, { header: options.header });
    const entries = draftsOf({ ...layout, body: layout.body.slice(0, TASTE_ENTRIES) }).map(
      ({ text, hint }) => ({ text, hint }),
    );
    const key = JSON.stringify(entries);
    if (entries.length > 0 && !tastes.has(key)) tastes.set(key, { cut, entries });
    // Column names leave no doubt.
    if (tastes.size === 1 && (layout.header?.length ?? 0) > 1) break;
  }
  return { table: table({ separator, shape }, false), choices: [...tastes.values()] };
}

/** Reads a word list from a file's bytes or from pasted text. It refuses, but never throws. */
export async function readPack(
  input: Uint8Array | string,
  options: ReadOptions = {},
): Promise<Reading | ReadProblem> {
  const opened = await open(input, options);
  if ("failed" in opened) return opened;
  const chosen = "cuts" in opened ? choose(opened, options) : { table: opened, choices: undefined };
  const table = withoutTop(chosen.table, options);
  const { rows, headings = [], skipped: notes = [] } = table;
  if (rows.length + headings.length + notes.length > MAX_ROWS) return TOO_MANY;
  if (isTooWide(table)) return { failed: "too-many-columns", limit: MAX_COLUMNS };
  if (rows.length + headings.length + notes.length === 0 && table.format !== "json")
    return { failed: "empty" };

  const layout = layOut(table, options);
  const { header, body, columns } = layout;
  if (body.length > MAX_ENTRIES) return TOO_MANY;
  const drafts = draftsOf(layout);
  const language =
    table.language ??
    options.language ??
    (await import("./language.ts")).guessLanguage(
      drafts.map(({ text }) => text),
      header?.[Math.max(0, columns.indexOf("text"))],
    );
  const { entries, skipped } = checkEntries(drafts, language);
  const samples = columns.map((): string[] => []);
  for (const { cells } of body) {
    for (const [at, cell] of cells.entries())
      if (cell && (samples[at]?.length ?? 0) < SAMPLE_CELLS) samples[at]?.push(cell);
  }
  return {
    entries,
    skipped: [...notes, ...layout.skipped, ...skipped].sort((one, other) => one.line - other.line),
    language,
    languageFixed: table.language ? true : undefined,
    format: table.format,
    encoding: opened.encoding,
    cut: table.cut,
    choices: chosen.choices,
    title: shorten(table.title || layout.title || "", MAX_PACK_NAME_LENGTH) || undefined,
    header,
    columns,
    samples,
    sheets: table.sheets,
    sheet: table.sheet,
  };
}

import { shorten, skip } from "./cells.ts";
import { checkEntries } from "./check.ts";
import { foreignBytes, foreignText, isZip } from "./foreign.ts";
import { looksLikeJson, readJson } from "./json.ts";
import { CLOSE, oddness } from "./judge.ts";
import { draftsOf, layOut } from "./layout.ts";
import {
  MAX_COLUMNS,
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  MAX_PACK_NAME_LENGTH,
  MAX_ROWS,
  MEGABYTE,
} from "./limits.ts";
import { openText } from "./text/source.ts";
import type { Reading, ReadOptions, ReadProblem, Source, Table, Taste } from "./types.ts";
import { unzipJson } from "./zipped.ts";

const SAMPLE_CELLS = 8;
const TASTE_ENTRIES = 4;
const TOO_MANY: ReadProblem = { failed: "too-many-entries", limit: MAX_ENTRIES };

type Opened = ((Source | Table) & { readonly encoding?: string }) | ReadProblem;

function openString(written: string, options: ReadOptions): Opened {
  const text = written.replace(/^\uFEFF+/, "");
  const kind = foreignText(text);
  if (kind) return { failed: "unsupported", kind };
  // What was copied from a chat may come in a code fence.
  const unfenced = text.replace(/^```\w*$/gm, "");
  return looksLikeJson(unfenced) ? readJson(unfenced) : openText(text, options);
}

async function open(input: Uint8Array | string, options: ReadOptions): Promise<Opened> {
  if (input.length > MAX_FILE_BYTES)
    return { failed: "too-large", megabytes: MAX_FILE_BYTES / MEGABYTE };
  if (typeof input === "string") return openString(input, options);
  if (isZip(input)) {
    const json = unzipJson(input);
    if (typeof json === "string") return readJson(json);
    return json ?? (await import("./workbook.ts")).openWorkbook(input, options.sheet);
  }
  const kind = foreignBytes(input);
  if (kind) return { failed: "unsupported", kind };
  const { text, encoding } = (await import("./decode.ts")).decodeText(input, options.encoding);
  const opened = openString(text, options);
  return "failed" in opened ? opened : { ...opened, encoding };
}

function withoutTop(table: Table, { skipLines = 0 }: ReadOptions): Table {
  const top = table.rows.filter(({ line }) => line <= skipLines).map((row) => skip(row, "title"));
  return {
    ...table,
    rows: table.rows.slice(top.length),
    skipped: [...(table.skipped ?? []), ...top],
  };
}

/** Tries each way to cut the file on its start. The user's choice of columns is for the winner alone. */
function choose(source: Source, options: ReadOptions): { table: Table; choices?: Taste[] } {
  const cuts = source.cuts.filter(({ shape }) => shape === (options.shape ?? shape));
  const tried = (cuts.length > 0 ? cuts : source.cuts)
    .map((cut) => {
      const table = withoutTop(source.table(cut, true), options);
      const tooWide =
        cut.shape !== "cells" && table.rows.some(({ cells }) => cells.length > MAX_COLUMNS);
      const layout = layOut(tooWide ? { ...table, rows: [] } : table, { header: options.header });
      const entries = draftsOf({ ...layout, body: layout.body.slice(0, TASTE_ENTRIES) }).map(
        ({ text, hint }) => ({ text, hint }),
      );
      return {
        cut,
        entries,
        oddness: tooWide ? (table.rows.length > 1 ? 0.6 : Infinity) : oddness(table, layout),
      };
    })
    .sort((one, other) => one.oddness - other.oddness);
  const best = tried[0] as (typeof tried)[number];
  const rival = tried.find(
    ({ entries, oddness }) =>
      oddness < best.oddness + CLOSE &&
      entries.length > 0 &&
      JSON.stringify(entries) !== JSON.stringify(best.entries),
  );
  const choices = rival && [best, rival].map(({ cut, entries }) => ({ cut, entries }));
  return { table: source.table(best.cut, false), choices };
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
  if (table.cut?.shape !== "cells" && rows.some(({ cells }) => cells.length > MAX_COLUMNS)) {
    return { failed: "too-many-columns", limit: MAX_COLUMNS };
  }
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

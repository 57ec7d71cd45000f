import { strFromU8, strToU8, zipSync } from "fflate";
import { type CellValue, formatValue, readOds, readXlsx, type Sheet } from "hucre";
import { best, skip, toRows } from "./cells.ts";
import { foreignZip } from "./foreign.ts";
import { MAX_COLUMNS, MAX_ROWS, MAX_TOP_ROWS, SAMPLE_ROWS } from "./limits.ts";
import { namesColumns } from "./names.ts";
import type { ReadProblem, Row, Source } from "./types.ts";
import { unzipTexts } from "./zip.ts";

const PARTS =
  /^(mimetype|content\.xml|\[Content_Types\]\.xml|_rels\/\.rels|xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml))$/;
const DAMAGED: ReadProblem = { failed: "damaged-workbook" };
const LONGEST_END = 66_000;
/** Excel shows this format as the computer's own short date. */
const SHORT_DATE = "m/d/yyyy";

/**
 * The library fills a sheet up to its last formatted cell, so empty ones go. In an .ods it passes
 * over grouped rows, and gives a cell's text as it is shown only if the cell has no type.
 */
function simplify(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, (cell) => (cell.includes(' r="') ? "" : cell))
    .replace(/<\/?table:table-(?:header-rows|row-group|rows)(?:\s[^<>]*)?>/g, "")
    .replace(/ (?:table:style-name|(?:office|calcext):value-type)="[^"]*"/g, "");
}

/** The library does not say this of an .ods. */
function hiddenInOds(table: string): boolean[] {
  return [...table.matchAll(/<table:table-column\s[^<>]*>/g)]
    .slice(0, MAX_COLUMNS)
    .flatMap(([tag]) => {
      const count = Number(/repeated="(\d+)"/.exec(tag)?.[1] ?? 1);
      return Array(Math.min(count, MAX_COLUMNS)).fill(tag.includes('visibility="collapse"'));
    });
}

function show(value: CellValue, format = "General"): string {
  if (typeof value === "string" || value === null) return value ?? "";
  if (value instanceof Date && format === SHORT_DATE)
    return value.toLocaleDateString(undefined, { timeZone: "UTC" });
  return typeof value === "boolean" ? String(value).toUpperCase() : formatValue(value, format);
}

/** A cell that is merged downwards, such as a category beside its words, stands in each of its rows. */
function rowsOf({ rows, cells, merges = [] }: Sheet): Row[] {
  const shown = rows.map((row, y) =>
    row.map((value, x) =>
      show(value, typeof value === "string" ? undefined : cells?.get(`${y},${x}`)?.style?.numFmt),
    ),
  );
  const filled = shown.map((row) => row.some(Boolean));
  const reached: number[] = [];
  for (const { startRow, endRow, startCol: x } of merges.toSorted(
    (a, b) => a.startRow - b.startRow,
  )) {
    const last = Math.min(endRow, shown.length - 1);
    for (let y = Math.max(startRow, reached[x] ?? 0); y <= last; y++) {
      if (filled[y]) (shown[y] as string[])[x] ||= shown[startRow]?.[x] ?? "";
    }
    reached[x] = Math.max(last, reached[x] ?? 0);
  }
  return shown.flatMap((row, y) => toRows(y + 1, row));
}

/** Reads one sheet of an .xlsx or .ods, and lists the others as skipped. */
export async function openWorkbook(
  bytes: Uint8Array,
  wanted?: string,
): Promise<Source | ReadProblem> {
  // The library unpacks without a bound, so it gets only what has passed ours.
  const archive = unzipTexts(bytes, PARTS);
  if ("failed" in archive) return archive;
  const { texts, names } = archive;
  const ods = texts.get("mimetype")?.includes("spreadsheet");
  if (!ods && !texts.has("xl/workbook.xml")) {
    const kind = foreignZip(names);
    const cutOff = kind === "archive" && names.some((name) => /^(xl\/|\[Cont)/.test(name));
    return cutOff ? DAMAGED : { failed: "unsupported", kind };
  }
  // The library passes over a sheet that is missing, as one is from a file without its end.
  if (!strFromU8(bytes.subarray(-LONGEST_END), true).includes("PK\x05\x06")) return DAMAGED;
  const parts = [...texts].map(([name, text]) => [name, strToU8(simplify(text))]);
  const checked = zipSync(Object.fromEntries(parts), { level: 0 });
  const book = await (ods ? readOds(checked) : readXlsx(checked, { readStyles: true })).catch(
    () => null,
  );
  if (!book) return DAMAGED;

  const tables = texts.get("content.xml")?.split("<table:table ").slice(1);
  const sheets = book.sheets
    .map((sheet, index) => ({
      name: sheet.name,
      unseen: sheet.hidden || sheet.veryHidden,
      hidden: tables
        ? hiddenInOds(tables[index] ?? "")
        : (sheet.columns ?? []).map((column) => column?.hidden),
      rows: rowsOf(sheet),
    }))
    .filter(({ rows }) => rows.length > 0);
  // The first sheet with a header is the list, else the longest: a cover sheet may come first.
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    best(sheets, ({ unseen, rows }) => {
      const named = rows.length > 1 && rows.slice(0, MAX_TOP_ROWS).some(namesColumns);
      return unseen ? 0 : named ? Number.MAX_SAFE_INTEGER : rows.length;
    });
  if (!sheet) return { failed: "empty" };
  return {
    cuts: [
      { separator: "", shape: "rows" },
      { separator: "", shape: "cells" },
      { separator: "", shape: "alternate" },
    ],
    table: (cut, sample) => ({
      format: "workbook",
      cut,
      rows: sheet.rows.slice(0, sample ? SAMPLE_ROWS : MAX_ROWS + 1),
      roles: sheet.hidden.slice(0, MAX_COLUMNS).map((hidden) => (hidden ? "ignore" : undefined)),
      skipped: sheets
        .filter((other) => other !== sheet)
        .map(({ name }) => skip({ line: 1, cells: [name] }, "other-sheet")),
      sheets: sheets.map(({ name }) => name),
      sheet: sheet.name,
    }),
  };
}

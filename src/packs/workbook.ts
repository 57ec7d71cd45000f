import { strFromU8 } from "fflate";
import { type CellValue, formatValue, readOds, readXlsx, type Sheet } from "hucre";
import { best, filledCells, fractionOf, hasLetter, skip, toRows, usualWidth } from "./cells.ts";
import { foreignZip } from "./foreign.ts";
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, MAX_TOP_ROWS, SAMPLE_ROWS } from "./limits.ts";
import { plainText } from "./markup.ts";
import { namesColumns, readName } from "./names.ts";
import { shapeOf } from "./shape.ts";
import type { Cut, ReadProblem, Row, Source, Table } from "./types.ts";
import { rezip, unzipTexts } from "./zip.ts";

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
  if (typeof value === "string" || value === null)
    return plainText(value?.slice(0, MAX_CELL_LENGTH) ?? "", false);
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
  const numbered = /^\d{1,4}[.)] +/;
  const isNumbered = fractionOf(shown, ([first = ""]) => numbered.test(first)) > 0.5;
  return shown.flatMap(([first = "", ...others], y) =>
    toRows(y + 1, [isNumbered ? first.replace(numbered, "") : first, ...others]),
  );
}

/** Sheets of one list are as wide, and have the same kinds of column. Notes have sentences, and marks numbers. */
function isAlike(...sheets: (readonly Row[])[]): boolean {
  const [one, other] = sheets.map((rows) => {
    const sample = rows.slice(0, SAMPLE_ROWS).map((row) => ({ ...row, cells: filledCells(row) }));
    const hasSentences =
      fractionOf(sample, ({ cells }) => /( \S+){4}|:$/.test(cells[0] ?? "")) >= 0.5;
    const hasMarks = fractionOf(sample, ({ cells }) => !hasLetter(cells.at(-1) ?? "")) >= 0.5;
    const names = sample.slice(0, MAX_TOP_ROWS).find(namesColumns)?.cells;
    return {
      form: `${usualWidth(sample)} ${hasSentences} ${hasMarks}`,
      names: names
        ?.flatMap((name) => /text|side|meaning|hint/.exec(readName(name)?.meaning ?? "") ?? [])
        .sort()
        .join(),
    };
  });
  return one?.names && other?.names ? one.names === other.names : one?.form === other?.form;
}

/** Reads the sheets of an .xlsx or .ods that hold its list, and names the others as skipped. */
export async function openWorkbook(
  bytes: Uint8Array,
  wanted?: string,
): Promise<Source | ReadProblem> {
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
  const checked = rezip(archive, simplify);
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
  const alike = sheets.filter(
    (other) =>
      other === sheet ||
      (sheet.name !== wanted &&
        !other.unseen &&
        other.rows.length > 1 &&
        isAlike(other.rows, sheet.rows)),
  );
  const table = (cut: Cut, sample: boolean): Table => ({
    format: "workbook",
    cut,
    rows: sheet.rows.slice(0, sample ? SAMPLE_ROWS : MAX_ROWS + 1),
    parts:
      alike.length > 1 && !sample
        ? alike.map(({ name, rows }) => ({ section: name, rows }))
        : undefined,
    roles: sheet.hidden.slice(0, MAX_COLUMNS).map((hidden) => (hidden ? "ignore" : undefined)),
    skipped: sheets
      .filter((other) => !alike.includes(other))
      .map(({ name }) => skip({ line: 1, cells: [name] }, "other-sheet")),
    sheets: sheets.map(({ name }) => name),
    sheet: alike.length > 1 ? undefined : sheet.name,
  });
  const cut = { separator: "", shape: "rows" } as const;
  const other = usualWidth(sheet.rows.slice(0, SAMPLE_ROWS)) > 1 ? "cells" : "alternate";
  return { cuts: [shapeOf(table(cut, true)), cut, { ...cut, shape: other }], table };
}

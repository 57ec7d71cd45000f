import { best, skip, spread } from "../cells.ts";
import { foreignZip } from "../foreign.ts";
import { hasColumnNames } from "../header.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../limits.ts";
import { isList } from "../text/separator.ts";
import type { Failure, Row, Table } from "../types.ts";
import { readSharedStrings, readSheet } from "./sheet.ts";
import { attribute, type Tag, tagsOf } from "./xml.ts";
import { unzipTexts } from "./zip.ts";

const PARTS = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const idOf = attribute("[Ii]d");
const nameOf = attribute("name");
const stateOf = attribute("state");
const targetOf = attribute("Target");

interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
}

/** Null if a part that the workbook refers to is missing. */
function readSheets(parts: ReadonlyMap<string, string>): Sheet[] | null {
  const find = (path: string, name: string): Tag[] =>
    [...tagsOf(parts.get(path) ?? "")].filter((tag) => tag.name === name);
  const paths = new Map(
    find("xl/_rels/workbook.xml.rels", "Relationship").map((tag) => [
      idOf(tag),
      `xl/${targetOf(tag).replace(/^\/?(xl\/)?/, "")}`,
    ]),
  );
  const stringsPath = [...paths.values()].find((path) => /sharedStrings/i.test(path));
  const strings = readSharedStrings(parts.get(stringsPath ?? "") ?? "");
  const sheets = new Map<string, Sheet>();
  for (const tag of find("xl/workbook.xml", "sheet")) {
    const path = paths.get(idOf(tag)) ?? "";
    if (path.includes("chartsheets") || sheets.has(path)) continue;
    const xml = parts.get(path);
    if (xml === undefined || (strings.length === 0 && xml.includes(' t="s"'))) return null;
    const hidden = /hidden/i.test(stateOf(tag));
    sheets.set(path, { name: nameOf(tag), hidden, rows: readSheet(xml, strings) });
  }
  return sheets.size > 0 ? [...sheets.values()].filter(({ rows }) => rows.length > 0) : null;
}

/** The first sheet with a header is the list, else the longest: a cover sheet may come first. */
function promise({ hidden, rows }: Sheet): number {
  if (hidden) return 0;
  return rows.length > 1 && hasColumnNames(rows) ? 2 * MAX_ROWS : rows.length;
}

/**
 * Reads one sheet of an .xlsx file and lists the others as skipped. The few parts that hold text
 * are read here because read-excel-file unpacks without a bound, and does not tell which cells are
 * merged or which sheets are hidden.
 */
export function readWorkbook(bytes: Uint8Array, wanted?: string): Table | Failure {
  const archive = unzipTexts(bytes, PARTS);
  if ("failed" in archive) return archive;
  if (!archive.texts.has("xl/workbook.xml")) {
    const kind = foreignZip(archive.names);
    const cutOff = kind === "archive" && archive.names.some((name) => /^(xl\/|\[Cont)/.test(name));
    return cutOff ? { failed: "damaged-workbook" } : { failed: "unsupported", kind };
  }
  const sheets = readSheets(archive.texts);
  if (!sheets) return { failed: "damaged-workbook" };
  const sheet = sheets.find(({ name }) => name === wanted) ?? best(sheets, promise);
  if (!sheet) return { failed: "empty" };
  const fits = sheet.rows.every((row) => row.cells.length <= MAX_COLUMNS);
  return {
    format: "xlsx",
    rows: fits && isList(sheet.rows) ? spread(sheet.rows) : sheet.rows,
    skipped: sheets
      .filter((other) => other !== sheet)
      .map(({ name }) => skip({ line: 1, cells: [name] }, "other-sheet")),
    sheets: sheets.map(({ name }) => name),
    sheet: sheet.name,
  };
}

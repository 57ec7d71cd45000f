import { toRows } from "../cells.ts";
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS } from "../limits.ts";
import type { Row } from "../types.ts";
import { attribute, type Tag, tagsOf, textOf } from "./xml.ts";

const referenceOf = attribute("r");
const typeOf = attribute("t");
const MERGE = /mergeCell ref="([A-Z]{1,3})(\d+):\1(\d+)"/g;

/** The tags, without the pronunciation guides that are stored inside a cell's text. */
function* contentOf(xml: string): Generator<Tag> {
  let inGuide = false;
  for (const tag of tagsOf(xml)) {
    if (tag.name.endsWith("rPh")) inGuide = tag.name === "rPh";
    else if (!inGuide) yield tag;
  }
}

export function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = "";
  for (const tag of contentOf(xml)) {
    if (tag.name === "si") text = "";
    else if (tag.name === "t") text += textOf(tag);
    else if (tag.name === "/si") strings.push(text.slice(0, MAX_CELL_LENGTH));
  }
  return strings;
}

/** Counts from 0, so "B7" is 1. Null if the reference names no column. */
function columnOf(reference: string): number | null {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (!letters) return null;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Repeats a cell that is merged downwards, such as a category beside its words, in each row. */
function fillMerged(rows: readonly Row[], xml: string): readonly Row[] {
  const lastLines = new Map<string, number>();
  for (const [, letters = "", first, last] of xml.matchAll(MERGE)) {
    lastLines.set(`${columnOf(letters)} ${first}`, Number(last));
  }
  if (lastLines.size === 0) return rows;
  const open = new Map<number, { value: string; last: number }>();
  return rows.flatMap(({ line, cells }) => {
    const filled = [...cells];
    for (const [column, { value, last }] of open) if (line <= last) filled[column] ||= value;
    for (const [column, value] of cells.entries()) {
      const last = value && lastLines.get(`${column} ${line}`);
      if (last) open.set(column, { value, last });
    }
    return toRows(line, filled);
  });
}

/** Stops at the first row beyond the limits, which is enough for the sheet to be refused. */
export function readSheet(xml: string, strings: readonly string[]): readonly Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type, value] = [0, -1, "", ""];
  for (const tag of contentOf(xml)) {
    if (tag.name === "row") {
      line = Number.parseInt(referenceOf(tag), 10) || line + 1;
      [cells, column] = [[], -1];
    } else if (tag.name === "c") {
      column = columnOf(referenceOf(tag)) ?? column + 1;
      [type, value] = [typeOf(tag), ""];
    } else if (tag.name === "v" || tag.name === "t") {
      value += textOf(tag);
    } else if (tag.name === "/c" && value) {
      // A spreadsheet turns the words "true" and "false" into flags.
      const flag = value === "0" ? "FALSE" : "TRUE";
      const shown = type === "s" ? strings[Number(value)] : type === "b" ? flag : value;
      if (shown) cells[Math.min(column, MAX_COLUMNS)] = shown;
      value = "";
    } else if (tag.name === "/row") {
      rows.push(...toRows(line, cells));
      cells = [];
      if (rows.length > MAX_ROWS) break;
    }
  }
  return fillMerged(rows, xml);
}

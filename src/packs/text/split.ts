import { toRows } from "../cells.ts";
import { MAX_ROWS } from "../limits.ts";
import type { Row } from "../types.ts";

interface Cell {
  readonly value: string;
  /** Where the separator or line break after the cell stands. */
  readonly end: number;
}

/** True if a quoted cell is more likely whole rows, caught between two stray quotes. */
function spansRows(text: string, open: number, close: number, separator: string): boolean {
  const lineEnd = text.indexOf("\n", close);
  const counts = text
    .slice(text.lastIndexOf("\n", open) + 1, lineEnd < 0 ? undefined : lineEnd)
    .split("\n")
    .map((line) => line.split(separator).length);
  return counts.length > 2 && counts.every((count) => count === counts[0]);
}

function readQuoted(text: string, start: number, separator: string): Cell | null {
  const skipPadding = (from: number): number => {
    let at = from;
    while (text[at] === " " && separator !== " ") at++;
    return at;
  };
  const open = skipPadding(start);
  if (text[open] !== '"') return null;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return null;
  const end = skipPadding(close + 1);
  if (end < text.length && !text.startsWith(separator, end) && text[end] !== "\n") return null;
  const value = text.slice(open + 1, close);
  if (value.includes("\n") && spansRows(text, open, close, separator)) return null;
  return { value: value.replaceAll('""', '"'), end };
}

function readBare(text: string, start: number, separator: string): Cell {
  let end = start;
  // The semicolon of "&amp;" ends no cell.
  const endsHere = (): boolean =>
    text.startsWith(separator, end) &&
    !(
      separator === ";" &&
      /&(amp|nbsp|[lg]t|quot|#\d+|\w(uml|acute|grave))$/.test(
        text.slice(Math.max(start, end - 8), end),
      )
    );
  while (end < text.length && text[end] !== "\n" && !endsHere()) end++;
  return { value: text.slice(start, end).replace(/^ *"(?=[^"]*$)/, ""), end };
}

/** Undoes the two ways to keep a spreadsheet from computing a cell: '=1+1 and ="007". */
function unguard(value: string): string {
  return /^'+[=+\-@]/.test(value) ? value.slice(1) : value.replace(/^="([^"]*)"$/, "$1");
}

/**
 * Splits text with \n line ends by the rules of CSV, except that a quote which is not properly
 * closed is an ordinary character. Papa Parse reads on to the next quote instead, which swallows
 * the rows between. It also cuts a quoted cell that follows a space, and counts records, not lines.
 */
export function splitRows(text: string, between: string, limit = MAX_ROWS): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [at, line, firstLine, column, filled] = [0, 1, 1, 0, 0];
  const endRow = (): void => {
    if (filled > 0) rows.push(...toRows(firstLine, cells));
    cells = [];
    firstLine = ++line;
    column = filled = 0;
  };
  while (at < text.length && rows.length <= limit && filled <= MAX_ROWS) {
    // Spreadsheets can write a million empty rows, which must cost next to nothing.
    if (text[at] !== "\n" && !text.startsWith(between, at)) {
      const { value, end } = readQuoted(text, at, between) ?? readBare(text, at, between);
      if (value.includes("\n")) line += value.split("\n").length - 1;
      cells[column] = unguard(value);
      if (value.trim()) filled++;
      at = end;
    }
    const endsRow = text[at] === "\n";
    at += endsRow ? 1 : between.length;
    if (endsRow) endRow();
    else column++;
  }
  endRow();
  return rows;
}

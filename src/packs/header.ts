import { countWords, filledCells, hasLetter, share, skip } from "./cells.ts";
import { MAX_COLUMNS, MAX_TOP_ROWS, SAMPLE_ROWS } from "./limits.ts";
import { readName } from "./names.ts";
import type { Row, Skipped } from "./types.ts";

const TITLE_WORDS =
  /\b(word ?list|spelling (list|words)|vocab|(week|unit|lesson|chapter|woche|lektion|kapitel|uge) \d)|vokabel|wortschatz|w(o|ö)rt(er)?liste|lernwörter|ordliste|gloser|:$/i;

export interface Parts {
  readonly title?: string;
  readonly header?: readonly string[];
  readonly body: readonly Row[];
  readonly skipped: readonly Skipped[];
}

function countNames(row: Row): number {
  return filledCells(row).filter(readName).length;
}

/** True if the row reads as column names, whatever stands below it. */
export function namesColumns(row: Row): boolean {
  const cells = filledCells(row);
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return false;
  const names = cells.map(readName);
  const meanings = new Set(names.map((name) => name?.meaning));
  // "Frage;question" is a word with its translation.
  if (meanings.size === 1 && !meanings.has("side")) return false;
  if (names.every(Boolean)) return cells.length > 2 || names.some((name) => name?.exact);
  const exact = names.filter((name) => name?.exact);
  if (exact.length >= 2) return exact.length >= cells.length / 3;
  // One known name will do beside short labels, but "Phrase" is also a common category.
  const labels = cells.every((cell) => countWords(cell) <= 2 && !/^phrase$/i.test(cell));
  const telling = names[0]?.exact ? /text|category/ : /text|category|hint|meaning/;
  return labels && exact.some((name) => telling.test(name?.meaning ?? ""));
}

/** A file of one row is a list of words, unless every one of them names a column. */
export function hasColumnNames(rows: readonly Row[]): boolean {
  const wholly = (row: Row): boolean => countNames(row) === filledCells(row).length;
  return rows
    .slice(0, MAX_TOP_ROWS)
    .some((row) => namesColumns(row) && (rows.length > 1 || wholly(row)));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (cells.length === 1) {
    const name = readName(cells[0] ?? "");
    return name?.meaning === "text" && name.exact && below.length > 0;
  }
  const column = (index: number): string[] =>
    below.map((other) => other.cells[index] ?? "").filter(Boolean);
  if (namesColumns(row)) {
    const recurs = row.cells.some((cell, index) => column(index).includes(cell));
    return countNames(row) > 1 || !recurs;
  }
  // Names that we don't know still stand out above a column of numbers.
  const numeric = (index: number): boolean =>
    column(index).length >= 3 && !column(index).some(hasLetter);
  return cells.every(hasLetter) && row.cells.some((cell, index) => cell && numeric(index));
}

/** How many rows at the top are titles, in a file with no header to show where the list begins. */
function countTitles(rows: readonly Row[]): number {
  const isLone = (row: Row): boolean => filledCells(row).length === 1;
  for (let count = Math.min(3, rows.length - 2); count > 0; count--) {
    const [top, rest] = [rows.slice(0, count), rows.slice(count)];
    if (!top.every(isLone)) continue;
    const texts = top.flatMap(filledCells);
    const gaps = rows.map((row, index) => row.line - (rows[index - 1]?.line ?? row.line) > 1);
    const setApart = gaps[count] && share(gaps.slice(count + 1), Boolean) < 0.2;
    const overTable = share(rest, isLone) < 0.1;
    const overWords = share(rest, (row) => countWords(row.cells.join(" ")) === 1) > 0.8;
    const wordy = texts.every((text) => countWords(text) > 1);
    const named = TITLE_WORDS.test(texts[0] ?? "");
    if (named && (count === 1 || setApart || overTable)) return count;
    if (setApart ? overTable || (overWords && wordy) : overTable && wordy && rest.length > 2) {
      return count;
    }
  }
  return 0;
}

/** The header is the first row of column names that has only titles and notes above it. */
function findHeader(sample: readonly Row[]): number {
  let widest = 0;
  for (const [index, row] of sample.slice(0, MAX_TOP_ROWS).entries()) {
    const below = sample.slice(index + 1);
    const width = filledCells(row).length;
    const fits =
      width > 1
        ? width > widest && (widest < 2 || countNames(row) > 1)
        : index <= countTitles(sample) && share(below, (other) => other.cells.length > 1) < 0.5;
    if (fits && isHeader(row, below)) return index;
    widest = Math.max(widest, width);
  }
  return -1;
}

/** Splits rows into titles, header and entries. `hasHeader` overrules what is detected. */
export function splitHeader(rows: readonly Row[], hasHeader?: boolean): Parts {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const found = findHeader(sample);
  const start = found >= 0 ? found : countTitles(sample);
  const header = (hasHeader ?? found >= 0) ? rows[start] : undefined;
  const titles = rows.slice(0, start).map((row) => skip(row, "title"));
  if (!header) return { title: titles[0]?.text, body: rows.slice(start), skipped: titles };

  const repeats = (row: Row): boolean => header.cells.every((cell, at) => row.cells[at] === cell);
  const below = rows.slice(start + 1);
  // A header that might have been an entry is listed, so that no word can vanish unseen.
  const doubtful = !hasHeader && countNames(header) < 2 ? [header] : [];
  const headers = [...doubtful, ...below.filter(repeats)].map((row) => skip(row, "header"));
  return {
    title: titles[0]?.text,
    header: header.cells,
    body: below.filter((row) => !repeats(row)),
    skipped: [...titles, ...headers],
  };
}

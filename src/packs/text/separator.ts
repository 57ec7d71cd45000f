import { best, countWords, filledCells, share, usualWidth } from "../cells.ts";
import { hasColumnNames, namesColumns } from "../header.ts";
import { MAX_TOP_ROWS, SAMPLE_ROWS } from "../limits.ts";
import type { Row, Separator } from "../types.ts";
import { headingOf, isTitledList, stripMarkers } from "./lines.ts";
import { splitPair, splitRows } from "./split.ts";

const SAMPLE_CHARACTERS = 100_000;
/** Of two that fit equally well, the earlier wins. */
const CANDIDATES = ["\t", ";", "|", ",", "pair"] as const;

/** Commas that are followed by a space may be punctuation: "Easy come, easy go". */
function commasSeparate(sample: string, rows: readonly Row[]): boolean {
  const split = rows.filter((row) => row.cells.length > 1);
  const tight = sample.match(/,(?!\s)(?!\d{3}\b)|,$|",/gm)?.length ?? 0;
  if (tight > 0 && tight >= split.length / 2 && tight >= rows.length / 3) return true;
  if (split.length < 0.75 * rows.length) return false;
  if (split.length === 1) {
    return split.every(({ cells }) => cells.length > 2 || countWords(cells.join(" ")) === 2);
  }
  const repeats = (index: number): boolean =>
    new Set(split.map((row) => row.cells[index])).size <= 0.75 * split.length;
  return share(split, (row) => countWords(row.cells[0] ?? "") === 1) > 0.6 || [0, 1].some(repeats);
}

/** How well the separator explains the sample; 0 if it is no separator there. */
function scoreSeparator(sample: string, separator: Separator): number {
  const all = splitRows(sample, separator, SAMPLE_ROWS);
  const rows = stripMarkers(all)
    .filter((row, index) => !headingOf(row) && (index > 0 || !isTitledList(all)))
    .map((row) => (separator === "pair" ? { ...row, cells: splitPair(row.cells[0] ?? "") } : row));
  const width = usualWidth(rows);
  // A cut in the middle of a quoted cell leaves it with an odd number of quotes.
  const whole = (row: Row): boolean => row.cells.every((cell) => cell.split('"').length % 2 === 1);
  const split = share(rows, (row) => row.cells.length > 1);
  const regular = share(rows, (row) => width > 1 && row.cells.length === width && whole(row));
  const fit = (split + regular) / 2;
  if (separator === "pair") {
    // In "big - large; huge" the other marks belong to the meaning.
    const comesFirst = share(rows, (row) => !/[\t;|,]/.test(row.cells[0] ?? "")) > 0.75;
    return split > 0.5 && comesFirst ? fit + 0.01 : 0;
  }
  const top = rows.slice(0, MAX_TOP_ROWS).find((row) => namesColumns(row));
  if (top && (top === rows[0] || split > 0.5)) return 2 + fit;
  // A separator that only ends the lines leaves one column, but must still come off.
  const trailing = share(sample.trim().split("\n"), (line) => line.endsWith(separator)) > 0.5;
  const least = trailing ? 0.01 : 0;
  if (separator === "\t") return split > 0.5 ? 1 + fit : Math.max(fit, least);
  if (separator === ",") return commasSeparate(sample, rows) ? Math.max(fit, least) : least;
  const punctuates = split <= 0.5 && !sample.replaceAll(`${separator} `, "").includes(separator);
  return punctuates ? 0 : Math.max(fit, least);
}

export function guessSeparator(text: string): Separator {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  const candidates = CANDIDATES.filter((mark) => mark === "pair" || sample.includes(mark));
  const found = best<Separator>(["none", ...candidates], (separator) =>
    separator === "none" ? 0 : scoreSeparator(sample, separator),
  );
  return found ?? "none";
}

/** True if each cell is an entry of its own, as in "cat, dog, cow", wrapped or not. */
export function isList(rows: readonly Row[], separator?: Separator): boolean {
  const [first] = rows;
  if (!first || hasColumnNames(rows)) return false;
  if (rows.length === 1) return filledCells(first).length > (separator === "," ? 1 : 2);
  if (separator !== ",") return false;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const cells = sample.flatMap(filledCells);
  return (
    filledCells(first).length > 3 &&
    share(cells, (cell) => /^\p{L}+$/u.test(cell)) > 0.8 &&
    new Set(cells).size > 0.9 * cells.length
  );
}

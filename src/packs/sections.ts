import { countWords, filledCells, hasLetter, skip, toRows } from "./cells.ts";
import { MAX_COLUMNS, MAX_TOP_ROWS, SAMPLE_ROWS } from "./limits.ts";
import { namesColumns } from "./names.ts";
import { type Outline, outline, SECTION } from "./outline.ts";
import type { Row, Table } from "./types.ts";

const columnsWhere = ({ cells }: Row, test: (cell: string) => boolean): number[] =>
  [...cells.keys()].filter((at) => test(cells[at] ?? ""));

/** Where each table begins: where the header repeats itself, or after an empty or a numbering column. */
function findStarts(rows: readonly Row[]): number[] {
  const top = rows.slice(0, MAX_TOP_ROWS);
  for (const row of top) {
    const names = filledCells(row);
    const period = names.indexOf(names[0] ?? "", 1);
    if (
      period > 1 &&
      names.length >= 2 * period &&
      names.every((name, at) => name === names[at % period])
    )
      return columnsWhere(row, (cell) => cell === names[0]);
  }
  const isNumbered = rows.length > 1 && rows.every(({ cells }) => /^\d+\.?$/.test(cells[0] ?? ""));
  const holdsWords = isNumbered ? hasLetter : Boolean;
  const used = new Set(rows.slice(0, SAMPLE_ROWS).flatMap((row) => columnsWhere(row, holdsWords)));
  const starts = [...used].filter((at) => !used.has(at - 1)).sort((a, b) => a - b);
  const width = used.size / starts.length;
  const areAlike =
    width >= 2 && starts.every((at) => used.has(at + width - 1) && !used.has(at + width));
  return areAlike && !top.some(namesColumns) ? starts : [];
}

/** Tables that stand side by side, or a column for each week, as a table each. */
function sideBySide(table: Table): Table[] {
  if (table.rows.some(({ cells }) => cells.length > MAX_COLUMNS)) return [table];
  const weeks = table.rows.slice(0, MAX_TOP_ROWS).find((row) => filledCells(row).length > 1);
  const isWeek = (cell: string): boolean => SECTION.test(cell) && countWords(cell) === 2;
  const names = weeks && filledCells(weeks).every(isWeek) ? weeks : undefined;
  const starts = names ? columnsWhere(names, Boolean) : findStarts(table.rows);
  if (starts.length < 2) return [table];
  const rows = table.rows.filter((row) => row !== names);
  // What stands left of the first table is kept with it.
  const hasMargin = rows.some(({ cells }) => cells.slice(0, starts[0]).some(hasLetter));
  return starts.map((start, at) => ({
    ...table,
    roles: undefined,
    section: names?.cells[start] ?? table.section,
    rows: rows.flatMap(({ line, cells }) =>
      toRows(line, cells.slice(at === 0 && hasMargin ? 0 : start, starts[at + 1])),
    ),
  }));
}

/** The rows of a table, with its columns where the first table has them: by name, or else in order. */
function alignedWith(first: Outline, { header = [], body }: Outline): readonly Row[] {
  const [theirs = [], own = []] = [first.body, body].map((rows) =>
    [...new Set(rows.slice(0, SAMPLE_ROWS).flatMap((row) => columnsWhere(row, Boolean)))].sort(
      (a, b) => a - b,
    ),
  );
  const named = first.header?.map((name) => (name ? header.indexOf(name) : -1)) ?? [];
  const shift = (own[0] ?? 0) - (theirs[0] ?? 0);
  const order =
    new Set([-1, ...named]).size > 2 ? named : Array.from({ length: theirs[0] ?? 0 }, () => -1);
  if (body === first.body || (order !== named && shift === 0)) return body;
  return body.map(({ cells, ...row }) => {
    const others = cells.filter((_, at) => !order.includes(at) && at >= (own[0] ?? 0));
    return { ...row, cells: [...order.map((from) => cells[from] ?? ""), ...others] };
  });
}

/** A workbook's sheets, and tables that stand side by side, as one table. Their names become headings. */
export function outlineAll(table: Table, hasHeader?: boolean): Outline {
  const sheets = table.parts?.map((part) => ({ ...table, ...part })) ?? [table];
  const tables = table.cut?.shape === "rows" ? sheets.flatMap(sideBySide) : sheets;
  const outlines = tables.map((each) => outline(each, hasHeader));
  const [first] = outlines as [Outline];
  if (outlines.length === 1) return first;
  const names = outlines.map(
    ({ skipped, body }, at) =>
      tables[at]?.section ??
      skipped.findLast(({ reason, line }) => reason === "title" && line < (body[0]?.line ?? 0))
        ?.text,
  );
  const body = outlines.flatMap((each, at) =>
    alignedWith(first, each).map((row) => ({
      ...row,
      heading: row.heading ?? (names.every(Boolean) ? names[at] : undefined),
    })),
  );
  const notes = outlines.flatMap(({ skipped, body, header }, at) => [
    ...skipped,
    ...(body.length === 0 && names[at] ? [skip({ line: 1, cells: [names[at]] }, "title")] : []),
    ...(header?.some((name) => name && !first.header?.includes(name))
      ? [skip({ line: 1, cells: header }, "header")]
      : []),
  ]);
  const skipped = new Map(notes.map((note) => [`${note.line} ${note.text}`, note]));
  return { header: first.header, body, skipped: [...skipped.values()] };
}

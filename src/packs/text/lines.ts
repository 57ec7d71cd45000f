import { share, skip, toRows } from "../cells.ts";
import type { Row, Table } from "../types.ts";

const BULLET = /^(?:[-*+–—]\s+|[•◦▪●·‣☐\uF0B7]\s*)/;
const NUMBER = /^(?:\(?\d{1,6}[.)]\s*(?=\D)|[a-z]\)\s+)/;
const HEADING = /^(?:\[([^\]]+)\]|([^:]+):)$/;

/** The name in a line such as `[Animals]` or `Animals:`. */
export function headingOf({ cells }: Row): string | undefined {
  const found = cells.length === 1 ? HEADING.exec(cells[0] ?? "") : null;
  return found?.[1] ?? found?.[2];
}

/** True for one line of words below a line that can only be its title. */
export function isTitledList([title, list, more]: readonly Row[]): boolean {
  return !more && title?.cells.length === 1 && (list?.cells.length ?? 0) > 3;
}

/** Takes off bullets, and numbers if most rows have one: a lone "3. Advent" is a phrase. */
export function stripMarkers(rows: readonly Row[]): Row[] {
  const starts = rows.filter((row) => !headingOf(row)).map((row) => row.cells[0] ?? "");
  const counting = share([...starts.entries()], ([at, start]) => start.startsWith(`${at + 1} `));
  const numbered = share(starts, (start) => NUMBER.test(start)) > 0.5;
  const number = numbered ? NUMBER : counting > 0.5 && starts.length > 1 ? /^\d+ +(- )?/ : "";
  return rows.map(({ line, cells: [start = "", ...rest] }) => ({
    line,
    cells: [start.replace(BULLET, "").replace(number, ""), ...rest],
  }));
}

/** With several headings, each is the category of the rows below it. A single one is a title. */
export function applyHeadings(
  rows: readonly Row[],
): Pick<Table, "rows" | "roles" | "title" | "skipped"> {
  const headings = isTitledList(rows) ? rows.slice(0, 1) : rows.filter(headingOf);
  const [first] = headings;
  if (!first || first !== rows[0] || headings.length > rows.length / 2) return { rows };
  if (headings.length === 1) {
    const title = headingOf(first) ?? first.cells[0];
    return { rows: rows.slice(1), title, skipped: [skip(first, "title")] };
  }
  let category = "";
  const sorted = rows.flatMap((row) => {
    const heading = headingOf(row);
    category = heading ?? category;
    return heading ? [] : toRows(row.line, [category, ...row.cells]);
  });
  const unused = rows.filter((row, index) => {
    const next = rows[index + 1];
    return headingOf(row) && (!next || headingOf(next));
  });
  return { rows: sorted, roles: ["category"], skipped: unused.map((row) => skip(row, "title")) };
}

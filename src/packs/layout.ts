import { countWords, filledCells, skip, usualWidth } from "./cells.ts";
import type { Draft } from "./check.ts";
import { guessColumns } from "./columns.ts";
import { MAX_COLUMNS, MAX_TOP_ROWS, SAMPLE_ROWS } from "./limits.ts";
import { type Outline, outline, SECTION } from "./outline.ts";
import type { ReadOptions, Role, Row, Table } from "./types.ts";

/** One reading of a table: what its rows and its columns are. */
export interface Layout extends Outline {
  /** The body's rows as they stood in the file. */
  readonly lines: readonly Row[];
  readonly columns: readonly Role[];
}

/** Each line with the next one as its hint. A heading begins afresh. */
function pairUp(rows: readonly Row[]): Row[] {
  const paired: Row[] = [];
  for (let at = 0; at < rows.length; at++) {
    const [row, next] = [rows[at] as Row, rows[at + 1]];
    const hint = next?.heading === row.heading ? next : undefined;
    paired.push({
      ...row,
      cells: [filledCells(row).join(" "), ...(hint ? [filledCells(hint).join(" ")] : [])],
    });
    if (hint) at++;
  }
  return paired;
}

/** A hint in the last column keeps the separators that its writer forgot to quote. */
function runOn(rows: readonly Row[], width: number, separator: string): Row[] {
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const hint = row.cells.slice(width - 1).join(`${separator} `);
    return { ...row, cells: [...row.cells.slice(0, width - 1), hint] };
  });
}

/** A table with a column for each week is read down its columns. */
function byColumns(table: Table): Table {
  const top = table.rows.slice(0, MAX_TOP_ROWS).findIndex((row) => filledCells(row).length > 1);
  const names = table.rows[top];
  if (!names || !filledCells(names).every((cell) => SECTION.test(cell) && countWords(cell) === 2))
    return table;
  const below = table.rows.slice(top + 1);
  const width = below.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const rows = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) =>
    below.flatMap(({ line, cells }) =>
      cells[at] ? { line, cells: [cells[at]], heading: names.cells[at] } : [],
    ),
  ).flat();
  const unused = names.cells.filter((name, at) => name && !below.some(({ cells }) => cells[at]));
  const headings = [
    ...table.rows.slice(0, top),
    ...unused.map((name) => ({ line: names.line, cells: [name] })),
  ];
  return {
    ...table,
    rows,
    names: [],
    headings: [],
    skipped: [...headings, ...(table.headings ?? [])].map((row) => skip(row, "title")),
  };
}

export function layOut(given: Table, options: ReadOptions): Layout {
  const table = given.cut?.shape === "rows" ? byColumns(given) : given;
  const outlined = outline(table, options.header);
  const parts = table === given ? outlined : { ...outlined, skipped: table.skipped ?? [] };
  const { header, body: lines } = parts;
  const { shape, separator = "" } = table.cut ?? {};
  let body = lines;
  if (shape === "alternate") body = pairUp(lines);
  if (shape === "cells")
    body = lines.flatMap((row) => filledCells(row).map((cell) => ({ ...row, cells: [cell] })));

  const width = body.reduce(
    (widest, row) => Math.max(widest, row.cells.length),
    header?.length ?? 0,
  );
  const roles =
    shape === "cells"
      ? undefined
      : shape === "alternate"
        ? (["text", "hint"] as const)
        : table.roles;
  const language = table.language ?? options.language;
  const columns = options.columns
    ? Array.from({ length: width }, (_, index) => options.columns?.[index] ?? "ignore")
    : guessColumns(body, width, {
        header,
        roles,
        language,
        hasCategories: body.some((row) => row.heading),
      });

  const usual = header?.length ?? usualWidth(body.slice(0, SAMPLE_ROWS));
  const endsInHint =
    columns[usual - 1] === "hint" && columns.slice(usual).every((role) => role === "ignore");
  if (!endsInHint || table.format !== "text" || separator === "\t")
    return { ...parts, lines, body, columns };
  return { ...parts, lines, body: runOn(body, usual, separator), columns: columns.slice(0, usual) };
}

export function draftsOf({ body, columns }: Layout): Draft[] {
  const [text = -1, category = -1, hint = -1] = (["text", "category", "hint"] as const).map(
    (role) => columns.indexOf(role),
  );
  return body.map(({ line, cells, heading, unmasked }) => ({
    line,
    text: cells[text] ?? "",
    category: [heading, cells[category]].filter(Boolean).join(": "),
    hint: cells[hint],
    unmasked,
  }));
}

import { withArticle } from "../core/words/answers.ts";
import { filledCells, hasLetter, usualWidth } from "./cells.ts";
import type { Draft } from "./check.ts";
import { findArticles, guessColumns } from "./columns.ts";
import { SAMPLE_ROWS } from "./limits.ts";
import type { Outline } from "./outline.ts";
import { withoutWrongAnswers } from "./quiz.ts";
import { outlineAll } from "./sections.ts";
import type { ReadOptions, Role, Row, Table } from "./types.ts";

/** One reading of a table: what its rows and its columns are. */
export interface Layout extends Outline {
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
    const hint = row.cells.slice(width - 1).join(`${separator.trim()} `);
    return { ...row, cells: [...row.cells.slice(0, width - 1), hint] };
  });
}

/** "der" and "See" become "der See". */
function joinArticles(parts: Outline): Outline {
  const [articles, nouns] = findArticles(parts.body, parts.header) ?? [];
  if (articles === undefined || nouns === undefined) return parts;
  const join = ({ cells, ...row }: Row): Row => {
    const [article = "", word = ""] = [cells[articles], cells[nouns]];
    const noun = word ? withArticle({ article: hasLetter(article) ? article : "", word }) : article;
    return { ...row, cells: Object.assign([...cells], { [articles]: "", [nouns]: noun }) };
  };
  return { ...parts, body: parts.body.map(join) };
}

export function layOut(table: Table, options: ReadOptions): Layout {
  const outlined = outlineAll(withoutWrongAnswers(table), options.header);
  const parts = table.cut?.shape === "cells" ? outlined : joinArticles(outlined);
  const { header, body: lines } = parts;
  const { shape, separator = "" } = table.cut ?? {};
  let body = lines;
  if (shape === "alternate") body = pairUp(lines);
  if (shape === "cells")
    body = lines.flatMap((row) =>
      filledCells(row).map((cell) => ({ ...row, cells: [cell.replace(/(?<=\p{Ll}{4})\.$/u, "")] })),
    );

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
  if (!endsInHint || table.format !== "text" || !/^[,;|: ]$/.test(separator))
    return { ...parts, body, columns };
  return { ...parts, body: runOn(body, usual, separator), columns: columns.slice(0, usual) };
}

export function draftsOf({ body, columns }: Layout): Draft[] {
  const [text = -1, category = -1, hint = -1] = (["text", "category", "hint"] as const).map(
    (role) => columns.indexOf(role),
  );
  return body.map(({ line, cells, heading, more }) => ({
    ...more,
    line,
    text: cells[text] ?? "",
    category: [heading, cells[category]].filter(Boolean).join(": "),
    hint: cells[hint],
  }));
}

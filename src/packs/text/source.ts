import { toRows } from "../cells.ts";
import { isOwnHeader } from "../csv.ts";
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, SAMPLE_ROWS } from "../limits.ts";
import { cleanRow, plainText } from "../markup.ts";
import type { Cut, ReadOptions, Role, Row, Source, Table } from "../types.ts";
import { sortLines } from "./lines.ts";
import { marksOf, separatorsIn, splitPair } from "./marks.ts";
import { splitRows } from "./split.ts";

const SAMPLE_CHARACTERS = 100_000;
/** As Anki calls them. */
const NAMED: Record<string, string> = {
  tab: "\t",
  semicolon: ";",
  pipe: "|",
  comma: ",",
  colon: ":",
  space: " ",
};

/** Anki's own columns (id, note type, deck and tags) hold nothing to play. */
function ankiRoles(directives: ReadonlyMap<string, string>): (Role | undefined)[] {
  const own = [...directives].filter(([key]) => key.endsWith(" column"));
  return Array.from({ length: MAX_COLUMNS }, (_, index) =>
    own.some(([, number]) => Number(number) === index + 1) ? "ignore" : undefined,
  );
}

function cutRows(text: string, { separator, shape }: Cut, limit: number): Row[] {
  if (shape === "cards") {
    const line = text.search(/[^\n]/) + 1;
    return cutRows(text.trim().replaceAll(";", "\n"), { separator, shape: "rows" }, limit).map(
      (row) => ({ ...row, line }),
    );
  }
  const rows = splitRows(
    text,
    separator === "pair" || separator === "none" ? "\n" : separator,
    limit,
  );
  return separator === "pair"
    ? rows.flatMap(({ line, cells }) => toRows(line, splitPair(cells[0] ?? "")))
    : rows;
}

/** CSV, plain lines, Markdown, a list on one line or a flash-card export. */
export function openText(written: string, options: ReadOptions): Source {
  const { lines, directives, headings, notes } = sortLines(written, options.skipLines);
  const text = lines.join("\n");
  const start = text.slice(0, Math.max(0, text.search(/\S/)) + SAMPLE_CHARACTERS);
  const sample = start
    .split("\n")
    .filter(Boolean)
    .slice(0, SAMPLE_ROWS)
    .map((line) => plainText(line.slice(0, MAX_CELL_LENGTH)));
  const marks = marksOf(sample);
  const beliefs = separatorsIn(sample, marks);
  const directed = directives.get("sep") ?? directives.get("separator");
  const stated =
    options.separator ?? (directed && (NAMED[directed.trim().toLowerCase()] ?? directed));
  const anki = [...directives.keys()].some((key) => key !== "sep");

  const cuts = (stated ? [stated] : ["none", ...beliefs.keys()]).flatMap((separator): Cut[] => {
    const shapes: Cut["shape"][] = ["rows"];
    if (!anki && separator !== "pair") shapes.push(separator === "none" ? "alternate" : "cells");
    if (sample.length === 1 && beliefs.has(";") && separator !== ";" && separator !== "none")
      shapes.push("cards");
    return (options.shape ? [options.shape] : shapes).map((shape) => ({ separator, shape }));
  });

  const table = (cut: Cut, isSample: boolean): Table => {
    const rows = cutRows(isSample ? start : text, cut, isSample ? SAMPLE_ROWS : MAX_ROWS);
    const html = directives.get("html")?.trim() !== "false";
    const end = isSample ? (rows.at(-1)?.line ?? 0) : Infinity;
    return {
      format: anki ? "anki" : "text",
      cut,
      belief: stated ? 1 : beliefs.get(cut.separator),
      marks,
      rows: rows[0] && isOwnHeader(rows[0].cells) ? rows : rows.map((row) => cleanRow(row, html)),
      headings: headings.filter(({ line }) => line <= end),
      skipped: notes,
      names: directives.get("columns")?.split(cut.separator),
      roles: anki ? ankiRoles(directives) : undefined,
      title: directives.get("deck"),
    };
  };
  return { cuts, table };
}

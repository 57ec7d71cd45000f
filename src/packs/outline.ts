import { countWords, filledCells, fractionOf, hasLetter, skip } from "./cells.ts";
import { MAX_TOP_ROWS, SAMPLE_ROWS } from "./limits.ts";
import { countNames, namesColumns, readName } from "./names.ts";
import type { Row, Skipped, Table } from "./types.ts";

/** The start of a heading such as "Week 3". */
export const SECTION =
  /^(week|unit|lesson|chapter|list|set|woche|lektion|kapitel|uge|semana|unidad|lección|semaine|leçon|unité|settimana|lezione|hoofdstuk|vecka|tydzień|lekcja) \d/i;
const TITLE =
  /\b(word ?list|spelling(s$| list| words)|vocab|(week|unit|lesson|chapter|woche|lektion|kapitel|uge) \d)|vokabel|wortschatz|w(o|ö)rt(er)?liste|lernwörter|ordliste|gloser|:$/i;

/** A table's rows, sorted by what they are there for. */
export interface Outline {
  readonly title?: string;
  readonly header?: readonly string[];
  readonly body: readonly Row[];
  readonly skipped: readonly Skipped[];
}

const isLone = (row: Row): boolean => filledCells(row).length === 1;
const textOf = (row: Row): string => filledCells(row).join(" ");

const namesAll = (row: Row): boolean => countNames(row) > 1 && namesColumns(row);
const isLabelled = ({ cells: [label = ""] }: Row): boolean =>
  label.endsWith(":") || /category|other|side/.test(readName(label)?.meaning ?? "");

/** How a row is written: 0 in small letters, 1 with a capital, 2 all in capitals. */
function loudness(row: Row): number {
  const [text = ""] = filledCells(row);
  return text === text.toUpperCase() && hasLetter(text) ? 2 : Number(/^\p{Lu}/u.test(text));
}

function gapsOf(rows: readonly Row[]): boolean[] {
  return rows.map((row, index) => row.line - (rows[index - 1]?.line ?? -1) > 1);
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (cells.length === 1) {
    const name = readName(cells[0] ?? "");
    return (
      name?.meaning === "text" && name.exact && below.length > 0 && fractionOf(below, isLone) > 0.5
    );
  }
  const column = (index: number): string[] =>
    below.map((other) => other.cells[index] ?? "").filter(Boolean);
  if (namesColumns(row)) {
    // A file of one row is a list of words, unless every one of them names a column.
    if (below.length === 0) return countNames(row) === cells.length;
    return countNames(row) > 1 || !row.cells.some((cell, index) => column(index).includes(cell));
  }
  // Names that we don't know still stand out above a column of numbers.
  const numeric = (index: number): boolean =>
    column(index).length >= 3 && !column(index).some(hasLetter);
  return cells.every(hasLetter) && row.cells.some((cell, index) => cell && numeric(index));
}

/** The header is the first row of column names that has only titles and notes above it. */
function findHeader(sample: readonly Row[], titles: number): number {
  const gaps = gapsOf(sample);
  return sample.slice(0, MAX_TOP_ROWS).findIndex((row, index) => {
    // "Topic; Fruit" is a title if real column names follow.
    if (countNames(row) < 2 && sample.slice(index + 1, index + 4).some(namesAll)) return false;
    const width = filledCells(row).length;
    const above = sample.slice(0, index);
    const widest = Math.max(0, ...above.map((other) => filledCells(other).length));
    const setOff =
      width > widest ||
      gaps[index] ||
      above.some((other) => TITLE.test(textOf(other))) ||
      above.some(isLabelled);
    const fits = width > 1 ? widest < 2 || (setOff && countNames(row) > 1) : index <= titles;
    return fits && isHeader(row, sample.slice(index + 1));
  });
}

/** How many rows at the top are titles, in a file with no header to show where the list begins. */
function countTitles(rows: readonly Row[]): number {
  const gaps = gapsOf(rows);
  for (let count = Math.min(3, rows.length - 1); count > 0; count--) {
    const [top, rest] = [rows.slice(0, count), rows.slice(count)];
    if (!top.every(isLone)) continue;
    const setApart = gaps[count] && fractionOf(gaps.slice(count + 1), Boolean) < 0.2;
    const overTable = fractionOf(rest, isLone) < 0.1;

    const wordy = top.every((row) => countWords(textOf(row)) > 1);
    const louder = top.every((title) => rest.every((row) => loudness(row) < loudness(title)));
    const named = TITLE.test(textOf(top[0] as Row));
    if (
      rest.length === 1
        ? (rest[0]?.cells.length ?? 0) > 3
        : named && (count === 1 || setApart || overTable)
    )
      return count;
    const standsOut = setApart
      ? overTable || (wordy && (count === 1 || rest.length > 5))
      : overTable && (wordy || louder) && rest.length > 2;
    if (standsOut && rest.length > 1) return count;
  }
  return 0;
}

/** Lone cells that divide a list: by their words, or because they stand out in the same way from the top on. */
function findHeadings(rows: readonly Row[], areLists: boolean): Row[] {
  const gaps = gapsOf(rows);
  const divides = (
    test: (row: Row, next: Row, index: number) => boolean,
    others: (row: Row) => boolean,
  ): Row[] => {
    const found = new Set(
      rows.filter(
        (row, index) => isLone(row) && rows[index + 1] && test(row, rows[index + 1] as Row, index),
      ),
    );
    const rest = rows.filter((row) => !found.has(row));
    const fits = found.size > 1 && found.has(rows[0] as Row) && found.size <= rest.length;
    return fits && fractionOf(rest, others) > 0.9 ? [...found] : [];
  };
  const top = loudness(rows[0] ?? { line: 0, cells: [] });
  const sections = rows.filter((row) => isLone(row) && SECTION.test(textOf(row)));
  return [
    ...(sections.length <= rows.length / 2 ? sections : []),
    ...divides(
      (row, next, index) =>
        !isLone(next) && (areLists || Boolean(gaps[index]) || loudness(row) > loudness(next)),
      (row) => !isLone(row),
    ),
    ...divides(
      (row, _, index) => Boolean(gaps[index]) && loudness(row) === top,
      (row) => loudness(row) < top,
    ),
  ];
}

/** With several headings, each is the category of the rows below it. Any other is a title. */
function applyHeadings(
  rows: readonly Row[],
  headings: readonly Row[],
): { body: Row[]; titles: Row[] } {
  const sorted = headings.toSorted((one, other) => one.line - other.line);
  let next = 0;
  const above = rows.map(({ line }) => {
    while ((sorted[next]?.line ?? Infinity) <= line) next++;
    return sorted[next - 1];
  });
  const used = new Set(above);
  if (used.size < 2) return { body: [...rows], titles: sorted };
  const body = rows.map((row, index) => ({
    ...row,
    heading: above[index] && textOf(above[index]),
  }));
  return { body, titles: sorted.filter((heading) => !used.has(heading)) };
}

/** How many rows at the top are like "Topic:", "Fruit". */
function countLabelled(rows: readonly Row[]): number {
  const hasLabel = ({ cells: [label, ...others] }: Row): boolean =>
    /^\P{N}+:$/u.test(label ?? "") && others.length > 0 && !others[0]?.endsWith(":");
  const count = rows.findIndex((row) => !hasLabel(row));
  return count > 0 && fractionOf(rows, hasLabel) < 0.5 ? count : 0;
}

/** `hasHeader` overrules what is detected. */
export function outline(
  { rows: all, names, headings = [], cut }: Table,
  hasHeader?: boolean,
): Outline {
  const rows = names ? all : all.slice(countLabelled(all.slice(0, SAMPLE_ROWS)));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const titles = names ? 0 : countTitles(sample);
  const lists = cut?.shape === "cells" || cut?.shape === "cards";
  const found = names || (lists && !hasHeader) ? -1 : findHeader(sample, titles);
  // "group - a team" has one name, and is an entry.
  const isPair =
    found >= 0 &&
    cut?.separator === "pair" &&
    countNames(rows[found] as Row) < 2 &&
    !isLone(rows[found] as Row);
  const start = found >= 0 && !isPair ? found : titles;
  const header = !names && (hasHeader ?? (found >= 0 && !isPair)) ? rows[start] : undefined;
  const repeats = (row: Row): boolean =>
    header?.cells.every((cell, at) => row.cells[at] === cell) ?? false;
  const below = rows.slice(header ? start + 1 : start);
  const top = rows.slice(0, start);

  const hasCategories =
    names || header?.cells.some((name) => readName(name)?.meaning === "category");
  const listed = [...top.slice(-1).filter(isLone), ...below.filter((row) => !repeats(row))];
  const unmarked = new Set([
    ...top.filter(isLone),
    ...(hasCategories ? [] : findHeadings(listed, lists)),
  ]);
  const parts = applyHeadings(
    listed.filter((row) => !unmarked.has(row)),
    [...headings, ...unmarked],
  );
  const notes = [
    ...all.slice(0, all.length - rows.length),
    ...top.filter((row) => !isLone(row)),
    ...parts.titles,
  ].sort((one, other) => one.line - other.line);

  // A header that might have been an entry is listed, so that no word can vanish unseen.
  const spoken =
    header &&
    filledCells(header)
      .map((cell) => readName(cell)?.languages ?? [])
      .filter(({ length }) => length > 0);
  const mixed =
    spoken?.length === 2 && !spoken[0]?.some((language) => spoken[1]?.includes(language));
  const doubtful = header && !hasHeader && (countNames(header) < 2 || mixed) ? [header] : [];
  return {
    title: notes[0] && notes[0].line < (parts.body[0]?.line ?? 0) ? textOf(notes[0]) : undefined,
    header: names?.length ? names : header?.cells,
    body: parts.body,
    skipped: [
      ...notes.map((row) => skip(row, "title")),
      ...[...doubtful, ...below.filter(repeats)].map((row) => skip(row, "header")),
    ],
  };
}

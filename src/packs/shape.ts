import { areForms } from "../core/words/answers.ts";
import { ANY_LANGUAGE, articlesOf } from "../core/words/notation.ts";
import { countWords, filledCells, fractionOf, hasLetter, usualWidth } from "./cells.ts";
import { differInLanguage } from "./language.ts";
import { outlineAll } from "./sections.ts";
import type { Cut, Row, Table } from "./types.ts";

const textOf = (row: Row | undefined): string => row?.cells.join(" ") ?? "";
const isSmallWord = (word: string): boolean =>
  /^(..?|and|und|och)$/i.test(word) || articlesOf(ANY_LANGUAGE).alone.test(word);

/** Blank lines set off each two, or every second one is longer, written otherwise or in another language. */
function alternates(rows: readonly Row[]): boolean {
  const firsts = [...rows.keys()].filter((at) => at % 2 === 0);
  const gapAfter = (at: number): boolean =>
    (rows[at + 1]?.line ?? Infinity) - (rows[at]?.line ?? 0) > 1;
  const wordsIn = (at: number): number => countWords(textOf(rows[at]));
  const side = (step: number): string[] => firsts.map((at) => textOf(rows[at + step]));
  const tellsApart = (trait: RegExp): boolean => {
    const [first = 0, second = 0] = [0, 1].map((step) =>
      fractionOf(side(step), (text) => trait.test(text)),
    );
    return firsts.length > 3 && Math.abs(first - second) > 0.85;
  };
  return (
    firsts.length >= 3 &&
    ((rows[0]?.heading === rows[2]?.heading &&
      firsts.every((at) => !gapAfter(at) && gapAfter(at + 1))) ||
      fractionOf(firsts, (at) => wordsIn(at + 1) >= wordsIn(at) + 2) >= 0.8 ||
      firsts.every((at) => wordsIn(at) === 1 && wordsIn(at + 1) > 1) ||
      [/^\p{Lu}/u, /[.!?]$/, articlesOf(ANY_LANGUAGE).leading].some(tellsApart) ||
      differInLanguage(side(0), side(1)))
  );
}

/** Phrases have small words, capitals or punctuation, and words between spaces have none. */
function runsOn(rows: readonly Row[]): boolean {
  const lines = rows.map(textOf);
  const words = lines.join(" ").split(/\s+/);
  const each = words.length / lines.length;
  if (lines.some((line) => /[.,!?]/.test(line))) return false;
  const isCapital = fractionOf(lines, (line) => /^\p{Lu}/u.test(line)) >= 0.5;
  const isEven = new Set(lines.slice(0, -1).map(countWords)).size <= 1;
  const areLong = words.length > 4 && fractionOf(words, isSmallWord) < 0.08;
  return each >= (isCapital ? (areLong ? 6 : 12) : areLong ? (isEven ? 3 : 4) : 7);
}

/** Each line stands alone under its heading, or many different short cells follow each other. */
function isList(rows: readonly Row[], separator: string, isDocument: boolean): boolean {
  const full = rows.filter((row) => filledCells(row).length > 1);
  const cells = full.flatMap(filledCells);
  const widths = full.map((row) => filledCells(row).length);
  if (rows.length === 1 && separator === ",") return true;
  const standsAlone = (row: Row, at: number): boolean =>
    filledCells(row).length === 1 ||
    filledCells(rows[at + 1] ?? { line: 0, cells: [] }).length < 2 ||
    rows[at + 1]?.heading !== row.heading;
  if (rows.every(standsAlone)) return full.length > 0 && widths.every((width) => width > 2);
  const usual = usualWidth(full);
  const isRagged = fractionOf(widths, (width) => width !== usual) >= 0.4;
  const column = (at: number): string[] => full.map(({ cells }) => cells[at] ?? "");
  // A worksheet's word bank is a table of words.
  const isGrid =
    separator === "gap" ||
    (isDocument && !areForms(filledCells(full[0] as Row).slice(0, 3), ANY_LANGUAGE));
  return (
    (separator === "," || isGrid) &&
    Math.max(...widths) >= (isRagged || isGrid ? 3 : 4) &&
    cells.length >= 3 * full.length &&
    fractionOf(cells, (cell) => !hasLetter(cell) || countWords(cell) > 1) <= 0.25 &&
    new Set(cells).size > 0.9 * cells.length &&
    !(isDocument && differInLanguage(column(0), column(1)))
  );
}

/** What an entry is in the start of a file that has been cut into rows. */
export function shapeOf(table: Table): Cut {
  const { separator = "" } = table.cut ?? {};
  const { header = [], body } = outlineAll(table);
  if (header.length > 1 || body.length === 0) return { separator, shape: "rows" };
  if (body.some((row) => filledCells(row).length > 1))
    return {
      separator,
      shape: isList(body, separator, table.format === "document") ? "cells" : "rows",
    };
  if (alternates(body)) return { separator, shape: "alternate" };
  return separator === "none" && runsOn(body)
    ? { separator: " ", shape: "cells" }
    : { separator, shape: "rows" };
}

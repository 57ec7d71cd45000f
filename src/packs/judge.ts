import { suitsWheel } from "../core/words/pack.ts";
import { countWords, filledCells, fractionOf, hasLetter, usualWidth } from "./cells.ts";
import { headwordOf } from "./columns.ts";
import type { Layout } from "./layout.ts";
import { countNames } from "./names.ts";
import { beliefIn } from "./text/marks.ts";
import type { Row, Table } from "./types.ts";

/** Two readings whose oddness differs by less are both shown. */
export const CLOSE = 0.13;

function mean<Item>(items: readonly Item[], cost: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + cost(item, index), 0) / (items.length || 1);
}

/**
 * How unlike a word list a reading is, from about 0 to 1 for each row. Its words should be short and
 * hold no separator, its cuts should be believable, and little of the file should go unused.
 */
export function oddness({ cut, belief = 1, marks }: Table, layout: Layout): number {
  const { header, body, lines, columns } = layout;
  const at = Math.max(0, columns.indexOf("text"));
  const wordsOf = (row: Row | undefined): number => countWords(row?.cells.join(" ") ?? "");
  const ofWords = mean(body, ({ cells }) => {
    const word = headwordOf(cells[at] ?? "");
    const uncut = Math.max(...[...cells.slice(0, at), word].map((cell) => beliefIn(cell, marks)));
    const cutInQuotes = cells.length > 1 && cells.some((cell) => cell.split('"').length % 2 === 0);
    const playable = hasLetter(word) && suitsWheel({ text: word });
    return (
      uncut + (playable ? 0.08 * Math.min(4, countWords(word) - 1) : 0.7) + (cutInQuotes ? 0.2 : 0)
    );
  });

  // A comma before a space may be punctuation, unless a single word or a category stands beside it.
  const doubt = Math.max(0, 0.8 - belief);
  const ofCuts = mean(lines, (row) => {
    const cells = filledCells(row);
    if (cells.length < 2) return belief < 0.9 ? doubt + 0.03 : 0;
    if (headwordOf(cells.join(", ")).length <= (cells[0]?.length ?? 0)) return doubt;
    return (
      doubt *
      (columns.includes("category") || cells.some((cell) => countWords(cell) === 1) ? 0.15 : 1)
    );
  });

  // One row under its heading is hardly a table, and several full rows are hardly a list.
  const isAlone = (row: Row, index: number): boolean =>
    [lines[index - 1], lines[index + 1]].every((other) => !other || other.heading !== row.heading);
  const commas = cut?.separator === ",";
  const usual = usualWidth(lines);
  const ofTable = (row: Row, index: number): number => {
    const unused = (body[index] ?? row).cells.filter(
      (cell, column) => columns[column] === "ignore" && hasLetter(cell),
    );
    const ragged = row.cells.length > 1 && row.cells.length !== usual && commas;
    const lone = isAlone(row, index) && filledCells(row).length > (commas ? 1 : 2);
    return 0.25 * (Math.min(2, unused.length) + Number(ragged)) + (lone ? 0.3 : 0);
  };
  const ofList = (row: Row, index: number): number => {
    const cells = filledCells(row);
    if (isAlone(row, index)) return cells.length > (commas ? 1 : 2) ? 0 : 0.5;
    return (commas ? 0.3 : 0.8) + 1.2 * fractionOf(cells, (cell) => countWords(cell) > 1);
  };
  const repeated = (): number =>
    1 - new Set(body.map(({ cells }) => cells[0])).size / (body.length || 1);
  // Lines alternate if blank lines set off each two, or if every second one is the longer.
  const ofPairs = (): number => {
    const firsts = [...lines.keys()].filter((index) => index % 2 === 0);
    const gap = (index: number): boolean =>
      (lines[index + 1]?.line ?? Infinity) - (lines[index]?.line ?? 0) > 1;
    if (firsts.length < 3) return 1;
    if (firsts.every((index) => !gap(index) && gap(index + 1))) return -0.05;
    return fractionOf(firsts, (index) => wordsOf(lines[index + 1]) >= wordsOf(lines[index]) + 2) >=
      0.8
      ? 0.05
      : 0.4;
  };

  let ofShape = header ? 0 : mean(lines, ofTable);
  if (cut?.shape === "cells")
    ofShape = mean(lines, ofList) + (lines.length > 1 ? 2 * repeated() : 0);
  if (cut?.shape === "alternate") ofShape = ofPairs();
  if (cut?.shape === "cards") ofShape = fractionOf(lines, ({ cells }) => cells.length !== 2);
  const named = header && countNames({ line: 0, cells: header }) > 1;
  return ofWords + ofCuts + ofShape - (named ? 2 : 0) + (body.length === 0 ? 1 : 0);
}

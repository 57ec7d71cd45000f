import { mainAnswerOf } from "../core/words/answers.ts";
import { ANY_LANGUAGE } from "../core/words/notation.ts";
import { MAX_CELL_LENGTH, SAMPLE_ROWS } from "./limits.ts";
import type { Row, Skipped, SkipReason } from "./types.ts";

const MAX_SHOWN_LENGTH = 120;
/** All but the joiners, which hold emoji together and are part of Persian and Indic spelling. */
const INVISIBLE = /(?![\s\u200D]|(?<=[\p{Lo}\p{M}])\u200C)[\p{Cc}\p{Cf}\p{Cs}]|\uFEFF/gu;

/** One line of visible text with single spaces. */
export function tidy(text: string): string {
  return text
    .slice(0, MAX_CELL_LENGTH)
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** Tidies, and ends text that is too long with an ellipsis, between words if possible. */
export function shorten(text: string, length: number): string {
  const whole = tidy(text);
  if (whole.length <= length) return whole;
  const space = whole.lastIndexOf(" ", length - 1);
  return `${tidy(whole.slice(0, space > length / 2 ? space : length - 1))}…`;
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

export function headwordOf(text: string): string {
  return mainAnswerOf({ text }, ANY_LANGUAGE).word;
}

/** A sample from all over a list. */
export function spread<Item>(items: readonly Item[]): Item[] {
  const step = Math.ceil(items.length / SAMPLE_ROWS);
  return items.filter((_, index) => index % step === 0);
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** The row with trimmed cells and no empty ones at its end, or nothing if it is blank. */
export function toRows(line: number, cells: readonly (string | undefined)[]): Row[] {
  const kept = Array.from(cells.slice(0, cells.findLastIndex((cell) => cell?.trim()) + 1), (cell) =>
    (cell ?? "").trim().slice(0, MAX_CELL_LENGTH),
  );
  return kept.length > 0 ? [{ line, cells: kept }] : [];
}

export function skip(row: Row, reason: SkipReason): Skipped {
  return { line: row.line, reason, text: shorten(filledCells(row).join(" · "), MAX_SHOWN_LENGTH) };
}

export function fractionOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** The first of the items with the highest score. */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((top, next) => Math.max(top, next), -Infinity))];
}

/** The number of cells that most rows with several cells have. */
export function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map((row) => row.cells.length).filter((width) => width > 1);
  return best([...new Set(widths)], (width) => fractionOf(widths, (other) => other === width)) ?? 1;
}

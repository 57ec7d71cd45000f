// What the rescue and the proof share: both search the whole list at once, and can be stopped.

import { NO_DEMANDS } from "../core/games/doedle/demands.ts";
import { createDictionary } from "./dictionary.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Position } from "./search.ts";
import { buildTable, type PatternTable } from "./table.ts";

/** They need every guess against every answer in one table. */
const MOST_PAIRS = 200_000_000;

export const STOPPED = new Error("The search was stopped.");

export function untilStopped<Result>(search: () => Result): Result | null {
  try {
    return search();
  } catch (error) {
    if (error === STOPPED) return null;
    throw error;
  }
}

export function tableOf({ answers, guesses }: Puzzle): PatternTable | null {
  const words = [...new Set([...answers, ...guesses])];
  return words.length * answers.length > MOST_PAIRS
    ? null
    : buildTable(createDictionary(words), answers);
}

export function startOf({ answers, rowLimit, hardMode }: Puzzle): Position {
  return { field: [...answers.keys()], rowsLeft: rowLimit, demands: hardMode ? NO_DEMANDS : null };
}

import type { Row } from "../../game/marks.ts";
import { tilesOf } from "./marks.ts";

export type HardModeBreach =
  | { readonly refused: "keep-letter"; readonly letter: string; readonly position: number }
  | { readonly refused: "use-letter"; readonly letter: string; readonly count: number };

/** The first clue that the guess ignores, or null. Positions count from 1. */
export function findHardModeBreach(rows: readonly Row[], guess: string): HardModeBreach | null {
  const given = tilesOf(guess);
  const needed = new Map<string, number>();
  for (const row of rows) {
    const letters = tilesOf(row.guess);
    for (const [index, letter] of letters.entries()) {
      if (row.marks[index] === "correct" && given[index] !== letter) {
        return { refused: "keep-letter", letter, position: index + 1 };
      }
      const revealed = letters.filter(
        (other, at) => other === letter && row.marks[at] !== "absent",
      );
      needed.set(letter, Math.max(needed.get(letter) ?? 0, revealed.length));
    }
  }
  for (const [letter, count] of needed) {
    if (given.filter((other) => other === letter).length < count) {
      return { refused: "use-letter", letter, count };
    }
  }
  return null;
}

/**
 * True if the guess keeps every green in place and uses each revealed letter at least as often as
 * one row revealed it. Either letter case is accepted.
 */
export function followsHardMode(rows: readonly Row[], guess: string): boolean {
  return findHardModeBreach(rows, guess) === null;
}

import type { Mark } from "../../game/marks.ts";
import { MARKS } from "../../game/marks.ts";
import type { WordResult } from "../../game/result.ts";
import type { Board } from "./board.ts";
import { isSolved } from "./marks.ts";

export function wasPlayed({ rows, skipped }: Board): boolean {
  return rows.length > 0 || skipped === true;
}

/** A digit for each mark, by its place in `MARKS`. */
export function writeMarks(marks: readonly Mark[]): string {
  return marks.map((mark) => MARKS.indexOf(mark)).join("");
}

export function readMarks(digits: string): Mark[] {
  return [...digits].map((digit) => MARKS[Number(digit)] as Mark);
}

export function resultOfBoard({ number, status, rows }: Board): WordResult {
  const tries = rows.map(({ guess, marks }) => ({
    text: guess,
    right: isSolved(marks),
    feedback: writeMarks(marks),
  }));
  const found = status === "solved";
  return { number, firstTry: found && rows.length === 1, found, effort: rows.length, tries };
}

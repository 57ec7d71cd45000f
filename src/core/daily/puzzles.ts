import { type BoardCount, ROWS_FOR_BOARDS, type SoloRules } from "../games/doedle/solo.ts";
import type { Language } from "../languages/language.ts";
import { DAILY_LENGTH } from "./schedule.ts";

/** Each has a streak of its own, and a league chooses among them. */
export const PUZZLES = ["doedle", "wheel", "doedle2", "doedle4"] as const;
export type Puzzle = (typeof PUZZLES)[number];

export function boardsIn(puzzle: Puzzle): BoardCount {
  return puzzle === "doedle2" ? 2 : puzzle === "doedle4" ? 4 : 1;
}

export function doedleOf(boards: BoardCount = 1): Puzzle {
  return boards === 1 ? "doedle" : `doedle${boards}`;
}

/** No guess could respect the clues of several boards, so hard mode is for one. */
export function dailyRules(language: Language, boards: BoardCount, hardMode: boolean): SoloRules {
  return {
    language,
    length: DAILY_LENGTH,
    rows: ROWS_FOR_BOARDS[boards],
    ...(boards !== 1 && { boards }),
    countdownMs: null,
    words: boards,
    hardMode: hardMode && boards === 1,
    anyGuess: false,
    showHints: false,
  };
}

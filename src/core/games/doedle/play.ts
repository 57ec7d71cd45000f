import { isRefusal, refuse } from "../../base/refusal.ts";
import type { PlayForm } from "../../game/game.ts";
import type { RunState } from "../../game/run.ts";
import { isOpenBoard } from "../../game/run.ts";
import type { Board, BoardView } from "./board.ts";
import { addRow, judgeGuess, openBoard, secretOf, skipBoard, viewBoard } from "./board.ts";
import type { DoedleMove, DoedleRunRules, GuessFact, Secret } from "./schemas.ts";

/** For new games. Each game stores its own. */
export const SOLO_ROWS = 5;
/** By the number of boards that a guess goes to. */
export const ROWS_FOR_BOARDS = { 1: SOLO_ROWS, 2: 7, 4: 9 } as const;
export type BoardCount = keyof typeof ROWS_FOR_BOARDS;
export type DoedleRun = RunState<DoedleRunRules, Secret, Board>;

/** Anything but 2 and 4 means one. */
export function boardCountOf(wanted: unknown): BoardCount {
  return ([2, 4] as const).find((count) => count === Number(wanted)) ?? 1;
}

/** No guess could respect the clues of several boards, so hard mode is for one. */
export function rulesForBoards(
  boards: BoardCount,
  hardMode: boolean,
): Pick<DoedleRunRules, "rows" | "boards" | "hardMode"> {
  const rows = ROWS_FOR_BOARDS[boards];
  return boards === 1 ? { rows, hardMode } : { rows, boards, hardMode: false };
}

export const doedlePlay: PlayForm<DoedleRunRules, Secret, Board, DoedleMove, GuessFact, BoardView> =
  {
    id: "doedle",
    open: (number, _word, _rules, at) => openBoard(number, at),

    decide({ rules, words, boards }, move, context) {
      if (move.type === "skip") return rules.skip ? [{ type: "skipped" }] : refuse("bad-request");
      const facts: GuessFact[] = [];
      for (const board of boards.filter(isOpenBoard)) {
        const row = judgeGuess(board, secretOf(words, board), move.guess, rules, context.words);
        if (isRefusal(row)) return row;
        facts.push({ type: "guessed", ...row, ...(rules.boards && { number: board.number }) });
      }
      return facts;
    },

    evolve(board, event, rules) {
      if (event.type === "skipped") return skipBoard(board);
      const { guess, marks, at, number = board.number } = event;
      return number === board.number ? addRow(board, { guess, marks, at }, rules.rows) : board;
    },

    view: (board, { words, rules }, showMissed) => viewBoard(board, words, rules, showMissed),
  };

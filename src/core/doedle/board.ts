import { type Refusal, refuse } from "../game.ts";
import { findHardModeBreach, type HardModeBreach } from "../hard-mode.ts";
import { isSpellable, type Language, normalise } from "../letters.ts";
import { isSolved, markGuess, type Row } from "../marks.ts";
import type { Secret, WordSource } from "../words/source.ts";

export interface BoardRules {
  readonly language: Language;
  readonly hardMode: boolean;
  /** Any letters count as a guess, for packs whose words no dictionary has. */
  readonly anyGuess: boolean;
  readonly showHints: boolean;
}

/** "missed" ran out of rows; "unfinished" was ended by the clock, the quota or the host. */
export type BoardStatus = "open" | "solved" | "missed" | "unfinished";

export interface PlayedRow extends Row {
  readonly at: number;
  /** In a match: the id of the command, by which a retry is recognised. */
  readonly id?: string;
}

export interface Board {
  /** Which of the game's words this board is for, from 0. */
  readonly number: number;
  readonly openedAt: number;
  readonly rows: readonly PlayedRow[];
  readonly status: BoardStatus;
}

export type GuessRefusal =
  Refusal<"too-short" | "too-long" | "not-a-word" | "already-tried"> | HardModeBreach;

export interface BoardView {
  readonly number: number;
  readonly length: number;
  readonly rows: readonly Row[];
  readonly status: BoardStatus;
  readonly hint: string | null;
  readonly word: string | null;
}

export function openBoard(number: number, openedAt: number): Board {
  return { number, openedAt, rows: [], status: "open" };
}

export function secretOf(words: readonly Secret[], board: Board): Secret {
  const secret = words[board.number];
  if (!secret) throw new RangeError(`Board ${board.number} was opened before its word was drawn.`);
  return secret;
}

export function judgeGuess(
  board: Board,
  { word }: Secret,
  text: string,
  rules: BoardRules,
  words: WordSource,
): Row | GuessRefusal {
  const guess = normalise(text, rules.language);
  if (guess.length < word.length) return refuse("too-short");
  if (guess.length > word.length) return refuse("too-long");
  const accepted =
    guess === word || (rules.anyGuess ? isSpellable(guess, rules.language) : words.accepts(guess));
  if (!accepted) return refuse("not-a-word");
  if (board.rows.some((row) => row.guess === guess)) return refuse("already-tried");
  const breach = rules.hardMode ? findHardModeBreach(board.rows, guess) : null;
  return breach ?? { guess, marks: markGuess(word, guess) };
}

export function addRow(board: Board, row: PlayedRow, rowLimit: number): Board {
  const rows = [...board.rows, row];
  const unsolved = rows.length < rowLimit ? "open" : "missed";
  return { ...board, rows, status: isSolved(row.marks) ? "solved" : unsolved };
}

export function closeBoard(board: Board): Board {
  return board.status === "open" ? { ...board, status: "unfinished" } : board;
}

/** Changes the board in play, which is always the last. */
export function withLast(boards: readonly Board[], change: (board: Board) => Board): Board[] {
  return boards.map((board, index) => (index === boards.length - 1 ? change(board) : board));
}

export function countSolved(boards: readonly { readonly status: BoardStatus }[]): number {
  return boards.filter(({ status }) => status === "solved").length;
}

/** The one place that decides whether a board's owner sees its word. */
export function viewBoard(
  board: Board,
  words: readonly Secret[],
  rules: BoardRules,
  showMissed: boolean,
): BoardView {
  const { word, hint } = secretOf(words, board);
  const revealed = board.status === "solved" || (showMissed && board.status !== "open");
  return {
    number: board.number,
    length: word.length,
    rows: board.rows.map(({ guess, marks }) => ({ guess, marks })),
    status: board.status,
    hint: (rules.showHints && hint) || null,
    word: revealed ? word : null,
  };
}

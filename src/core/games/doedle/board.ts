import type { Refusal } from "../../base/refusal.ts";
import { refuse } from "../../base/refusal.ts";
import type { BoardStatus, WordSource } from "../../game/game.ts";
import type { Row } from "../../game/marks.ts";
import { isSpellable, normalise } from "../../languages/letters.ts";
import type { EntryDetails } from "../../words/pack.ts";
import { findHardModeBreach, type HardModeBreach } from "./hard-mode.ts";
import { isSolved, markGuess } from "./marks.ts";
import type { DoedleRunRules, Secret } from "./schemas.ts";

type BoardRules = Pick<DoedleRunRules, "language" | "hardMode" | "anyGuess" | "showHints">;

export interface PlayedRow extends Row {
  readonly at: number;
  /** A blocked word, which the reveal shows without its letters. */
  readonly rude?: true;
}

export interface Board {
  /** Which of the game's words this board is for, from 0. */
  readonly number: number;
  readonly openedAt: number;
  readonly rows: readonly PlayedRow[];
  /** It was given up, which counts as a miss. */
  readonly skipped?: true;
  /** Its round ran out with the player present, which is a miss even without a guess. */
  readonly expired?: true;
  /** What it earned in a match. */
  readonly points?: number;
  readonly status: BoardStatus;
}

export type GuessRefusal =
  Refusal<"too-short" | "too-long" | "not-a-word" | "already-tried"> | HardModeBreach;

export interface BoardView {
  readonly number: number;
  readonly length: number;
  /** A match that the browser keeps has the time that each took, unless an earlier release kept it. */
  readonly rows: readonly (Row & { readonly ms?: number })[];
  readonly status: BoardStatus;
  readonly hint: string | null;
  readonly word: string | null;
  readonly shape?: string;
  /** With the word, if it is a pack's or has accents. */
  readonly spelling?: string;
  readonly meaning?: string;
  readonly details?: EntryDetails;
  readonly skipped?: true;
  /** The word's first letter, for a player whom the host helps. */
  readonly first?: string;
}

export function openBoard(number: number, openedAt: number): Board {
  return { number, openedAt, rows: [], status: "open" };
}

export function secretOf(words: readonly Secret[], board: Board): Secret {
  const secret = words[board.number];
  if (!secret) throw new RangeError(`Board ${board.number} was opened before its word was drawn.`);
  return secret;
}

/** No dictionary has them run together, so any letters count as a guess. */
export function isSeveralWords(shape = ""): boolean {
  return /_[^_]+_/.test(shape);
}

export function judgeGuess(
  board: Board,
  { word, shape }: Secret,
  text: string,
  rules: BoardRules,
  words: Pick<WordSource, "accepts">,
): Row | GuessRefusal {
  const guess = normalise(text, rules.language);
  if (guess.length < word.length) return refuse("too-short");
  if (guess.length > word.length) return refuse("too-long");
  const free = rules.anyGuess || isSeveralWords(shape);
  const accepted =
    isSpellable(guess, rules.language) && (guess === word || free || words.accepts?.(guess));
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

export function skipBoard(board: Board): Board {
  return { ...board, status: "missed", skipped: true };
}

/** Changes the board in play, which is always the last. */
export function withLast(boards: readonly Board[], change: (board: Board) => Board): Board[] {
  const last = boards.at(-1);
  return last ? boards.with(-1, change(last)) : [];
}

export type WordShown = Pick<
  BoardView,
  "length" | "hint" | "shape" | "word" | "spelling" | "meaning" | "details"
>;

export function showSecret(
  { word, hint, shape, spelling, meaning, details }: Secret,
  showHints: boolean,
  revealed: boolean,
): WordShown {
  return {
    length: word.length,
    hint: (showHints && hint) || null,
    word: revealed ? word : null,
    ...(shape && { shape }),
    ...(revealed && spelling && { spelling }),
    ...(revealed && meaning && { meaning }),
    ...(revealed && details && { details }),
  };
}

/** The one place that decides whether a board's owner sees its word. */
export function viewBoard(
  board: Board,
  words: readonly Secret[],
  rules: BoardRules,
  showMissed: boolean,
): BoardView {
  const secret = secretOf(words, board);
  const revealed = board.status === "solved" || (showMissed && board.status !== "open");
  return {
    number: board.number,
    ...showSecret(secret, rules.showHints, revealed),
    rows: board.rows.map(({ guess, marks }) => ({ guess, marks })),
    status: board.status,

    ...(board.skipped && { skipped: true }),
  };
}

import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { fitsRows } from "../../../../core/games/doedle/pattern.ts";
import type { Lexicon } from "../../../../core/words/files.ts";
import type { GuessReview, ReviewRequest } from "../../../../solver/review.ts";
import type { DoedlePlayed } from "../scoring.ts";

/** The list that a review counts its words from. */
export type Basis = "pack" | "common" | "accepted";

export interface WordLists extends Lexicon {
  /** Empty unless the game was played with a pack that is still in this browser. */
  readonly pack: readonly string[];
  readonly blocked: readonly string[];
}

/** Measures against the narrowest list that explains the marks. Null if none does. */
export function planReview(
  game: DoedlePlayed,
  { rows, length, word }: BoardView,
  lists: WordLists,
): { basis: Basis; request: ReviewRequest } | null {
  const pack = lists.pack.filter((entry) => entry.length === length);
  const guesses = lists.guesses.size > 0 ? [...lists.guesses] : pack;
  const withWord = (list: readonly string[]): readonly string[] =>
    word === null || list.includes(word) ? list : [...list, word];
  const fields: [Basis, readonly string[]][] = [
    ["pack", pack.length > 0 ? withWord(pack) : []],
    ["common", lists.answers.length > 0 ? withWord(lists.answers) : []],
    ["accepted", guesses],
  ];
  const found = fields.find(([, field]) => field.some(fitsRows(rows)));
  if (!found) return null;
  const [basis, answers] = found;
  const request: ReviewRequest = {
    answers,
    guesses,
    blocked: lists.blocked,
    familiar: withWord([...pack, ...lists.answers]),
    rows,
    rowLimit: game.rules.rows,
    hardMode: game.rules.hardMode,
    reveal: word !== null,
  };
  return { basis, request };
}

/**
 * Whether a word may be shown: it could not be the hidden word of any board. Holding back only the
 * hidden word would point at it by its absence.
 */
export function safeWords(boards: readonly BoardView[], basis: Basis): (word: string) => boolean {
  // A board without a guess could be any word, which tells nothing unless the list is a short pack.
  const hidden = boards
    .filter(({ word, rows }) => word === null && (rows.length > 0 || basis === "pack"))
    .map(({ length, rows }) => ({ length, fits: fitsRows(rows) }));
  const known = new Set(boards.map(({ word }) => word));
  return (word) =>
    known.has(word) || !hidden.some(({ length, fits }) => word.length === length && fits(word));
}

export function withoutSpoilers(
  review: readonly GuessReview[],
  boards: readonly BoardView[],
  basis: Basis,
): GuessReview[] {
  const isSafe = safeWords(boards, basis);
  return review.map((turn) => ({
    ...turn,
    best: turn.best !== null && isSafe(turn.best) ? turn.best : null,
    left: turn.left?.filter(isSafe) ?? null,
  }));
}

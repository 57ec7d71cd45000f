import type { BoardView } from "../../core/doedle/board.ts";
import { MATCH_ROWS } from "../../core/doedle/match/state.ts";
import { SOLO_ROWS } from "../../core/doedle/solo.ts";
import type { Lexicon } from "../../core/words/files.ts";
import { fitsRows } from "../../solver/pattern.ts";
import type { GuessReview, ReviewRequest } from "../../solver/review.ts";
import type { MatchGame, SoloGame } from "../storage/game-records.ts";

export type DoedleGame = SoloGame | MatchGame;

/** The list that a review counts its words from. */
export type Basis = "pack" | "common" | "accepted";

export interface WordLists extends Lexicon {
  /** Empty unless the game was played with a pack that is still in this browser. */
  readonly pack: readonly string[];
  readonly blocked: readonly string[];
}

/** Measures against the narrowest list that explains the marks. Null if none does. */
export function planReview(
  game: DoedleGame,
  { rows, length, word }: BoardView,
  lists: WordLists,
): { basis: Basis; request: ReviewRequest } | null {
  const pack = lists.pack.filter((entry) => entry.length === length);
  const guesses = [...lists.guesses];
  const withWord = (list: readonly string[]): readonly string[] =>
    word === null || list.includes(word) ? list : [...list, word];
  const fields: [Basis, readonly string[]][] = [
    ["pack", pack.length > 0 ? withWord(pack) : []],
    ["common", withWord(lists.answers)],
    ["accepted", guesses],
  ];
  const found = fields.find(([, field]) => field.some(fitsRows(rows)));
  if (!found) return null;
  const [basis, answers] = found;
  const request: ReviewRequest = {
    answers,
    guesses,
    blocked: lists.blocked,
    rows,
    rowLimit: game.game === "match" ? MATCH_ROWS : SOLO_ROWS,
    hardMode: game.rules.hardMode,
    reveal: word !== null,
  };
  return { basis, request };
}

/**
 * Takes out of one board's review every word that could be the hidden word of another. Taking out
 * only the hidden word would point at it by its absence.
 */
export function withoutSpoilers(
  review: readonly GuessReview[],
  boards: readonly BoardView[],
  basis: Basis,
): GuessReview[] {
  // A board without a guess could be any word, which tells nothing unless the list is a short pack.
  const hidden = boards
    .filter(({ word, rows }) => word === null && (rows.length > 0 || basis === "pack"))
    .map(({ length, rows }) => ({ length, fits: fitsRows(rows) }));
  const known = new Set(boards.map(({ word }) => word));
  const isSafe = (word: string): boolean =>
    known.has(word) || !hidden.some(({ length, fits }) => word.length === length && fits(word));
  return review.map((turn) => ({
    ...turn,
    best: turn.best !== null && isSafe(turn.best) ? turn.best : null,
    left: turn.left?.filter(isSafe) ?? null,
  }));
}

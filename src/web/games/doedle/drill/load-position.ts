import { isFinished } from "../../../../core/game/played.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { doedlePlay } from "../../../../core/games/doedle/play.ts";
import { loadPlayed } from "../../../data/played.ts";
import { settings } from "../../../data/settings.ts";
import { loadLists } from "../review/run-review.ts";
import { boardsOf, type DoedlePlayed } from "../scoring.ts";
import { drawFor } from "./positions.ts";
import type { Position } from "./Scratch.tsx";

export interface Place {
  readonly game: string;
  /** The board's number. */
  readonly word: number;
  readonly row: number;
}

export interface PastPosition extends Position {
  readonly game: DoedlePlayed;
  /** All of the game's, whose hidden words must not be given away. */
  readonly boards: readonly BoardView[];
  /** What the player guessed there. */
  readonly guess: string;
}

/** Null if the game is not here or not over, or if only a hidden word fits. */
export async function loadPosition({
  word: number,
  row,
  ...place
}: Place): Promise<PastPosition | null> {
  const played = await loadPlayed(place.game);
  if (played?.game !== doedlePlay.id || played.rules.boards || !isFinished(played)) return null;
  const game = played as DoedlePlayed;
  const boards = boardsOf(game, settings.peek().showMissed);
  const board = boards.find((each) => each.number === number);
  const guess = board?.rows[row]?.guess;
  if (!board || !guess) return null;
  const lists = await loadLists(game, board.length);
  const word = drawFor(game, boards, { board, row }, lists, Math.random);
  if (!word) return null;
  const accepts = (typed: string): boolean =>
    lists.guesses.size === 0 || lists.guesses.has(typed) || lists.pack.includes(typed);
  const secret = { word, spelling: lists.spellings?.get(word) };
  return {
    game,
    boards,
    guess,
    secret,
    accepts,
    rules: game.rules,
    given: board.rows.slice(0, row),
  };
}

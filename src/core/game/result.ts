import type { Entry } from "../words/pack.ts";
import type { Game } from "./game.ts";
import type { RunState } from "./run.ts";

/** A word as its list has it, so that it can go into a pack again. */
export type PlayedWord = Entry;

export interface Try {
  /** Empty where it would give a word away. */
  readonly text: string;
  readonly right: boolean;
  /** What the game answered, in a code that only the game itself can draw. */
  readonly feedback?: string;
}

/** How a player did on one word. One that they made no move on has none: it was not reached. */
export interface WordResult {
  readonly number: number;
  readonly found: boolean;
  /** In the unit of the game's `effort`. */
  readonly effort: number;
  readonly tries: readonly Try[];
}

/** Of the words that are over. */
export function resultsOf(game: Game, { boards }: RunState): WordResult[] {
  return boards.flatMap((board) => (board.status !== "open" && game.result(board)) || []);
}

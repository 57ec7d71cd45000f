import type { Entry } from "../words/pack.ts";
import type { AnyBoard, Game } from "./game.ts";
import type { RunState } from "./run.ts";

/** A word as its list has it, so that it can go into a pack again. */
export type PlayedWord = Entry;

/** A wrong answer that has all its letters right. */
export type Slip = "accent" | "article" | "case";

export interface Try {
  /** Empty where it would give a word away. */
  readonly text: string;
  readonly right: boolean;
  readonly slip?: Slip;
  /** What the game answered, in a code that only the game itself can draw. */
  readonly feedback?: string;
}

/** How a player did on one word. One that they made no move on has none: it was not reached. */
export interface WordResult {
  readonly number: number;
  /** Right with nothing wrong before it. A mark counts these. */
  readonly firstTry: boolean;
  /** In the end. */
  readonly found: boolean;
  /** In the unit of the game's `effort`. */
  readonly effort: number;
  readonly tries: readonly Try[];
}

/** Of the words that are over. One that came back can still be found, but not at the first try. */
export function resultsOf(game: Game, { boards }: RunState): WordResult[] {
  const results = new Map<number, WordResult>();
  for (const board of boards) {
    const result = board.status !== "open" && game.result(board);
    if (!result) continue;
    const first = results.get(board.repeats ?? -1);
    if (!first) results.set(board.number, result);
    else {
      const [effort, tries] = [first.effort + result.effort, [...first.tries, ...result.tries]];
      results.set(first.number, { ...first, found: result.found, effort, tries });
    }
  }
  return [...results.values()];
}

/** The result of these tries, where each is a whole answer. None counts after the first that is right. */
export function resultOfTries(number: number, all: readonly Try[]): WordResult {
  const at = all.findIndex(({ right }) => right);
  const tries = at < 0 ? all : all.slice(0, at + 1);
  return { number, firstTry: at === 0, found: at >= 0, effort: tries.length, tries };
}

/** One for each word, without those on which a word came back. */
export function countedBoards<Board extends AnyBoard>(boards: readonly Board[]): Board[] {
  return boards.filter(({ repeats }) => repeats === undefined);
}

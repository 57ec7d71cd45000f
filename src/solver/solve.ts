import { addDemands, NO_DEMANDS } from "../core/games/doedle/demands.ts";
import { splitBy } from "../core/games/doedle/pattern.ts";
import { MISS, missesIn } from "./cost.ts";
import { createDictionary } from "./dictionary.ts";
import { costOf, type Games, type Puzzle } from "./puzzle.ts";
import { winAll } from "./rescue.ts";
import { Search } from "./search.ts";
import { promisingGuesses, type Situation, tableFor } from "./situation.ts";

/** Told how many games are done. The count starts again for each opener that is tried. */
type OnProgress = (done: number, opener: string) => void;

/** A larger field is split by its most promising guess, without a search. */
const SEARCHED_FIELD = 500;
/**
 * `work` is for a whole list, and each answer gets an equal share. Hard mode has traps that only
 * dull-looking guesses avoid, so it needs a wider search.
 */
const EFFORTS = { normal: { width: 50, work: 5e8 }, hard: { width: 250, work: 2e9 } };
/** The cells of all tables for a list, and of any one. A shortlist of guesses keeps to these. */
const LIST_CELLS = 200_000_000;
const MOST_TABLE_CELLS = 30_000_000;
/** No further opener is tried after this much work. */
const OPENERS_WORK = 1.5e9;
const OPENERS = 5;

/** Plays every answer in as few guesses as the search can find. */
export function solve(puzzle: Puzzle, onProgress: OnProgress = () => {}): Games {
  const games = playWell(puzzle, onProgress);
  return (missesIn(costOf(games)) > 0 && winAll(puzzle)) || games;
}

function playWell(puzzle: Puzzle, onProgress: OnProgress): Games {
  const { answers, guesses, opener, rowLimit, hardMode } = puzzle;
  const start: Situation = {
    dictionary: createDictionary([...new Set([...answers, ...guesses])]),
    field: answers,
    rowsLeft: rowLimit,
    demands: hardMode ? NO_DEMANDS : null,
  };
  const player = new Player(answers.length, onProgress);
  if (opener !== undefined || answers.length <= SEARCHED_FIELD || rowLimit === 1) {
    return player.run(start, opener);
  }

  // The sizes of an opener's groups tell its cost only to within a few guesses.
  const [first, ...others] = promisingGuesses(start, answers.length <= 10_000 ? OPENERS : 1);
  let best = player.run(start, first);
  for (const word of others) {
    if (player.work > OPENERS_WORK) break;
    const games = player.run(start, word);
    if (costOf(games) < costOf(best)) best = games;
  }
  return best;
}

/** Walks the tree of games from an opener. */
class Player {
  /** The work of all its searches so far. */
  work = 0;
  private games: Games = new Map();
  private readonly answerCount: number;
  private readonly onProgress: OnProgress;

  constructor(answerCount: number, onProgress: OnProgress) {
    this.answerCount = answerCount;
    this.onProgress = onProgress;
  }

  run(start: Situation, opener: string | undefined): Games {
    this.games = new Map();
    this.play(start, [], opener);
    return this.games;
  }

  private play(situation: Situation, played: readonly string[], forced?: string): void {
    const { field, rowsLeft, demands } = situation;
    if (rowsLeft === 0) {
      for (const answer of field) this.finish(answer, played);
      return;
    }
    const guess = forced ?? guessWithoutSearch(situation);
    if (guess === undefined) {
      this.search(situation, played);
      return;
    }
    for (const [pattern, group] of splitBy(field, guess)) {
      if (group[0] === guess) this.finish(guess, [...played, guess]);
      else {
        const next = {
          ...situation,
          field: group,
          rowsLeft: rowsLeft - 1,
          demands: demands && addDemands(demands, guess, pattern),
        };
        this.play(next, [...played, guess]);
      }
    }
  }

  private search(situation: Situation, played: readonly string[]): void {
    const { field, rowsLeft, demands } = situation;
    const mostGuesses = Math.min(LIST_CELLS / this.answerCount, MOST_TABLE_CELLS / field.length);
    const table = tableFor(situation, Math.ceil(mostGuesses));
    const effort = demands ? EFFORTS.hard : EFFORTS.normal;
    const budget = (effort.work * field.length) / Math.max(1000, this.answerCount);
    // The fewer guesses there are, the more can be tried: all of them, if there are 500 or so.
    const width = Math.max(effort.width, 250_000 / table.guesses.length);

    let search = new Search(table, { width: Math.ceil(width), budget });
    const start = search.start(rowsLeft, demands);
    const misses = missesIn(search.best(start).cost);
    this.work += search.work;
    if (misses > 0) {
      // Looking only for fewer misses prunes so much that the search can afford to be wider.
      const wider = new Search(table, { width: Math.ceil(20 * width), budget: budget / 4 });
      if (wider.best(start, misses * MISS).guess !== null) search = wider;
      this.work += wider.work;
    }

    search.playOut(start, played, (answer, all) => this.finish(answer, all));
  }

  private finish(answer: string, played: readonly string[]): void {
    this.games.set(answer, played);
    this.onProgress(this.games.size, played[0] ?? "");
  }
}

function guessWithoutSearch(situation: Situation): string | undefined {
  const { field, rowsLeft } = situation;
  if (rowsLeft === 1) return field[0];
  if (field.length > SEARCHED_FIELD) return promisingGuesses(situation, 1)[0] ?? field[0];
  // A possible answer that tells all the others apart cannot be beaten, and needs no table.
  if (field.length > 30) return undefined;
  return field.find((word) => splitBy(field, word).size === field.length);
}

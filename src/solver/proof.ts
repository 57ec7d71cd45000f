import { type Cost, leastCost, missesIn } from "./cost.ts";
import { costOf, type Games, type Puzzle } from "./puzzle.ts";
import { Ranker } from "./rank.ts";
import { winAll } from "./rescue.ts";
import { type Position, Search } from "./search.ts";
import { STOPPED, startOf, tableOf, untilStopped } from "./whole-list.ts";

interface Proof {
  /** Those that were given, unless better ones were found. */
  readonly games: Games;
  /** No strategy costs less. If the games cost just this, they are proven the best. */
  readonly bound: Cost;
}

/** Is told how far the search has come, from 0 to 1. It answers whether to go on. */
type Watcher = (share: number, opener: string) => boolean;

/** Tries every guess in every position, less those that a bound rules out. */
export function prove(puzzle: Puzzle, found: Games, goesOn: Watcher): Proof {
  const { answers, rowLimit } = puzzle;
  if (rowLimit === 1 || answers.length === 1) return { games: found, bound: costOf(found) };
  const table = tableOf(puzzle);
  if (!table) return { games: found, bound: leastCost(answers.length, rowLimit) };
  const start = startOf(puzzle);
  const openers = puzzle.opener
    ? [{ guess: table.guesses.indexOf(puzzle.opener), least: 0 }]
    : new Ranker(table)
        .rank({ ...start, guesses: [...table.guesses.keys()], limit: Infinity, width: Infinity })
        .sort((one, other) => one.least - other.least);

  let games = (missesIn(costOf(found)) > 0 && winAll(puzzle, () => goesOn(0, ""))) || found;
  for (const [index, { guess, least }] of openers.entries()) {
    const limit = costOf(games);
    if (least >= limit) break;
    const opener = table.guesses[guess] as string;
    let settled = 0;
    const watch = (): void => {
      if (!goesOn((index + settled) / openers.length, opener)) throw STOPPED;
    };
    // What is known of one opener's groups is of little use for the next, and takes memory.
    const search = new Search(table, { width: Infinity, budget: Infinity, watch });
    const groups = search.after(start, opener).sort((a, b) => a.field.length - b.field.length);
    const weightOf = ({ field }: Position): number => field.length ** 2;
    const weight = groups.reduce((sum, group) => sum + weightOf(group), 0);
    const leastOf = ({ field, rowsLeft }: Position): Cost => leastCost(field.length, rowsLeft);
    let sum = groups.reduce((all, group) => all + leastOf(group), answers.length);
    for (const group of groups) {
      if (sum >= limit) break;
      const choice = untilStopped(() => search.best(group, limit - sum + leastOf(group)));
      if (!choice) {
        const bound = Math.min(Math.max(sum, least), openers[index + 1]?.least ?? limit, limit);
        return { games, bound };
      }
      sum += choice.cost - leastOf(group);
      settled += weightOf(group) / weight;
    }
    if (sum >= limit) continue;
    const better: Games = new Map();
    search.playOut(
      start,
      [],
      (answer, played) => better.set(answer, played),
      (at) => (at === start ? opener : search.best(at).guess),
    );
    games = better;
  }
  return { games, bound: costOf(games) };
}

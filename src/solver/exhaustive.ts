import { NO_DEMANDS } from "../core/games/doedle/demands.ts";
import { type Cost, leastCost, MISS, missesIn } from "./cost.ts";
import { createDictionary } from "./dictionary.ts";
import { costOf, type Games, type Puzzle } from "./puzzle.ts";
import { Ranker } from "./rank.ts";
import { type Position, Search } from "./search.ts";
import { buildTable, type PatternTable } from "./table.ts";
import { Traps } from "./traps.ts";

/** These searches need every guess against every answer in one table. */
const MOST_PAIRS = 200_000_000;
/** The work after which the search for a way to win every game is given up: up to a minute. */
const RESCUE_WORK = 1.5e9;
/** Each opener gets a narrow search before any gets a wider one. */
const RESCUE_WIDTHS = [100, Infinity];

const STOPPED = new Error("The search was stopped.");

function untilStopped<Result>(search: () => Result): Result | null {
  try {
    return search();
  } catch (error) {
    if (error === STOPPED) return null;
    throw error;
  }
}

function tableOf({ answers, guesses }: Puzzle): PatternTable | null {
  const words = [...new Set([...answers, ...guesses])];
  return words.length * answers.length > MOST_PAIRS
    ? null
    : buildTable(createDictionary(words), answers);
}

function startOf({ answers, rowLimit, hardMode }: Puzzle): Position {
  return { field: [...answers.keys()], rowsLeft: rowLimit, demands: hardMode ? NO_DEMANDS : null };
}

/** A strategy that loses no game, from any opener that is allowed. Null if none was found. */
export function winAll(
  puzzle: Puzzle,
  goesOn = (work: number): boolean => work < RESCUE_WORK,
): Games | null {
  const table = puzzle.rowLimit > 1 ? tableOf(puzzle) : null;
  if (!table) return null;
  const start = startOf(puzzle);
  const { opener } = puzzle;
  const openers = opener
    ? [opener]
    : new Traps(table)
        .safestFirst([...table.guesses.keys()], start.rowsLeft)
        .map((guess) => table.guesses[guess] as string);
  let spent = 0;
  let mayStop = true;
  const watch = (work: number): void => {
    if (mayStop && !goesOn(spent + work)) throw STOPPED;
  };
  for (const width of RESCUE_WIDTHS) {
    const winner = new Search(table, { width, budget: Infinity, anyWin: true, watch });
    const first = untilStopped(() => ({
      guess:
        openers.find((word) => {
          watch(winner.work);
          return winner.costOf(start, word, MISS) < MISS;
        }) ?? null,
    }));
    spent += winner.work;
    if (!first) break;
    if (!first.guess) continue;
    mayStop = false;
    // Wherever the usual search loses nothing either, it needs fewer guesses.
    const usual = new Search(table, { width: 100, budget: RESCUE_WORK / 3 });
    const games: Games = new Map();
    winner.playOut(
      start,
      [],
      (answer, played) => games.set(answer, played),
      (at) =>
        at === start ? first.guess : (usual.best(at, MISS).guess ?? winner.best(at, MISS).guess),
    );
    return games;
  }
  return null;
}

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

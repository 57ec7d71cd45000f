import { MISS } from "./cost.ts";
import { costOf, type Games, type Puzzle } from "./puzzle.ts";
import { Ranker } from "./rank.ts";
import { type Position, Search } from "./search.ts";
import type { PatternTable } from "./table.ts";
import { Traps } from "./traps.ts";
import { STOPPED, startOf, tableOf, untilStopped } from "./whole-list.ts";

/** The work after which the search for a way to win every game is given up: up to a minute. */
const RESCUE_WORK = 1.5e9;
/** Each opener gets a narrow search before any gets a wider one. */
const RESCUE_WIDTHS = [100, Infinity];
/** The first opener that wins is seldom the cheapest, so this many are tried if the work allows. */
const COMPARED_OPENERS = 100;

/** By turns the safest, which are likeliest to win, and those that also split the list well. */
function openersToTry(table: PatternTable, start: Position): string[] {
  const guesses = [...table.guesses.keys()];
  const safest = new Traps(table).safestFirst(guesses, start.rowsLeft);
  const places = new Map(safest.map((guess, place) => [guess, place]));
  const balanced = new Ranker(table)
    .rank({ ...start, guesses, limit: Infinity, width: Infinity })
    .map(({ guess }, place) => ({ guess, sum: place + (places.get(guess) as number) }))
    .sort((one, other) => one.sum - other.sum);
  const inTurns = safest.flatMap((guess, place) => [guess, balanced[place]?.guess ?? guess]);
  return [...new Set(inTurns)].map((guess) => table.guesses[guess] as string);
}

/** A strategy that loses no game, from any opener that is allowed. Null if none was found. */
export function winAll(
  puzzle: Puzzle,
  goesOn = (work: number): boolean => work < RESCUE_WORK,
): Games | null {
  const table = puzzle.rowLimit > 1 ? tableOf(puzzle) : null;
  if (!table) return null;
  const start = startOf(puzzle);
  const openers = puzzle.opener ? [puzzle.opener] : openersToTry(table, start);
  let spent = 0;
  let mayStop = true;
  const watch = (work: number): void => {
    if (mayStop && !goesOn(spent + work)) throw STOPPED;
  };
  for (const width of RESCUE_WIDTHS) {
    const winner = new Search(table, { width, budget: Infinity, anyWin: true, watch });
    const winning: string[] = [];
    const tried = untilStopped(() =>
      openers.findIndex((word, index) => {
        watch(winner.work);
        if (winner.costOf(start, word, MISS) < MISS) winning.push(word);
        return winning.length > 0 && index >= COMPARED_OPENERS;
      }),
    );
    spent += winner.work;
    if (winning.length > 0) {
      mayStop = false;
      // Wherever the usual search loses nothing either, it needs fewer guesses.
      const usual = new Search(table, { width: 100, budget: RESCUE_WORK / 3 });
      return winning
        .map((opener) => playFrom(start, opener, usual, winner))
        .reduce((best, games) => (costOf(games) < costOf(best) ? games : best));
    }
    if (tried === null) break;
  }
  return null;
}

function playFrom(start: Position, opener: string, usual: Search, winner: Search): Games {
  const games: Games = new Map();
  winner.playOut(
    start,
    [],
    (answer, played) => games.set(answer, played),
    (at) => (at === start ? opener : (usual.best(at, MISS).guess ?? winner.best(at, MISS).guess)),
  );
  return games;
}

import { type Demands, meetsDemands } from "../core/games/doedle/demands.ts";
import { splitBy } from "../core/games/doedle/pattern.ts";
import { type Cost, leastCost, likelyCost } from "./cost.ts";
import { createDictionary, type Dictionary } from "./dictionary.ts";
import { Ranker } from "./rank.ts";
import { shortlist } from "./shortlist.ts";
import { buildTable, type PatternTable } from "./table.ts";

/** A moment in a game, in words. */
export interface Situation {
  /** Every accepted guess, the field included. */
  readonly dictionary: Dictionary;
  /** The answers that are still possible. */
  readonly field: readonly string[];
  readonly rowsLeft: number;
  /** Null unless the game is in hard mode. */
  readonly demands: Demands | null;
}

/** A larger field is judged by this many of its words. */
const SAMPLE_SIZE = 2500;
const SHORTLIST_SIZE = 300;

/** The table for a search: of all guesses, or of the field and a shortlist if there are more. */
export function tableFor(situation: Situation, mostGuesses: number): PatternTable {
  const { dictionary, field, demands } = situation;
  if (dictionary.words.length <= mostGuesses) return buildTable(dictionary, field);
  const probes = shortlist(dictionary, field, mostGuesses, (word) => meetsDemands(word, demands));
  return buildTable(createDictionary([...new Set([...field, ...probes])]), field);
}

export function sampleOf(field: readonly string[], most = SAMPLE_SIZE): readonly string[] {
  const size = Math.min(most, SAMPLE_SIZE);
  if (field.length <= size) return field;
  const step = field.length / size;
  return Array.from({ length: size }, (_, index) => field[Math.floor(index * step)] ?? "");
}

/** The legal guesses that split the field best, for when it is too large to search. */
export function promisingGuesses(
  { dictionary, field, rowsLeft, demands }: Situation,
  count: number,
  accepts: (word: string) => boolean = () => true,
): string[] {
  const sample = sampleOf(field);
  const isLegal = (word: string): boolean => meetsDemands(word, demands) && accepts(word);
  const words = shortlist(dictionary, sample, SHORTLIST_SIZE, isLegal);
  const options = new Ranker(buildTable(createDictionary(words), sample)).rank({
    field: [...sample.keys()],
    guesses: [...words.keys()],
    rowsLeft,
    limit: Infinity,
    width: count,
  });
  return options.map(({ guess }) => words[guess] as string);
}

/**
 * The cost of a guess, judged by the sizes of its groups. It is exact if no group has more than
 * two words, or if at most one row will be left.
 */
export function estimateCost(field: readonly string[], guess: string, rowsLeft: number): Cost {
  let cost = field.length;
  for (const group of splitBy(field, guess).values()) {
    if (group[0] === guess) continue;
    cost += rowsLeft <= 2 ? leastCost(group.length, rowsLeft - 1) : likelyCost(group.length);
  }
  return cost;
}

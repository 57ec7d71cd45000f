/**
 * The guesses that it takes to play every word of a field, plus MISS for each word that is not
 * found before the rows run out. Fewer misses therefore always beat fewer guesses.
 */
export type Cost = number;

export const MISS: Cost = 2 ** 24;

/** No strategy costs less: at best one word is hit at once, and each other with the next guess. */
export function leastCost(size: number, rowsLeft: number): Cost {
  if (rowsLeft <= 0) return MISS * size;
  return rowsLeft === 1 ? size + MISS * (size - 1) : 2 * size - 1;
}

/** The usual cost of a field under good play, given rows enough. Fitted to five-letter English. */
export function likelyCost(size: number): number {
  return 2 * size - 1 + 0.13 * size * Math.log(Math.max(1, size - 1));
}

export function missesIn(cost: Cost): number {
  return Math.floor(cost / MISS);
}

export function guessesIn(cost: Cost): number {
  return cost % MISS;
}

import { type Cost, MISS } from "./cost.ts";

export interface Puzzle {
  /** Distinct words of one length. They always count as guesses too. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  readonly opener?: string | undefined;
  readonly rowLimit: number;
  readonly hardMode: boolean;
}

/** The guesses played for each answer. A game that ran out of rows does not end in its answer. */
export type Games = Map<string, readonly string[]>;

export function costOf(games: Games): Cost {
  let cost = 0;
  for (const [answer, played] of games) {
    cost += played.length + (played.at(-1) === answer ? 0 : MISS);
  }
  return cost;
}

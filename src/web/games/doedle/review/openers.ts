import { groupBy } from "../../../../core/base/group.ts";
import { mean } from "../../../../core/base/sums.ts";
import type { Rating } from "./rating.ts";

export interface Opener {
  readonly word: string;
  readonly played: number;
  readonly skill: number;
  /** Guesses for the words that were found after it. Null if none was. */
  readonly rows: number | null;
}

/** By the solver's judgement, which unlike a player's own results owes nothing to luck. */
export function rankOpeners(ratings: readonly Rating[]): Opener[] {
  const openings = ratings.flatMap((rating) => rating.openings);
  const openers = [...groupBy(openings, ({ word }) => word)].map(([word, own]) => {
    const rows = own.flatMap((opening) => opening.rows ?? []);
    const skill = Math.floor(mean(own.map((opening) => opening.skill)));
    return { word, played: own.length, skill, rows: rows.length > 0 ? mean(rows) : null };
  });
  return openers.sort((a, b) => b.skill - a.skill || b.played - a.played);
}

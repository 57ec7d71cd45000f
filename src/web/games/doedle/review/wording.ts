import { mean } from "../../../../core/base/sums.ts";
import type { GuessReview } from "../../../../solver/review.ts";

/** A guess of less skill is one to drill. */
export const GREAT_SKILL = 90;

const LUCK_LEVELS = ["very-unlucky", "unlucky", "average", "lucky", "very-lucky"] as const;

export type LuckLevel = (typeof LUCK_LEVELS)[number] | "none";
export type Grade = GuessReview["grade"] | "excellent";

/** A guess is called the best only if the search has shown that none beats it. */
export function gradeOf({ grade, proven }: GuessReview): Grade {
  return grade === "best" && !proven ? "excellent" : grade;
}

/** With one word left there is nothing to be lucky about, so such guesses do not count. */
export function chancesOf(turns: readonly GuessReview[]): number[] {
  return turns.filter(({ before }) => before > 1).map(({ luck }) => luck);
}

export function summarise(turns: readonly GuessReview[]): { skill: number; luck: LuckLevel } {
  const chances = chancesOf(turns);
  const level = Math.min(4, Math.floor(mean(chances) / 20));
  return {
    // Rounded down, so that 100 means that no guess fell short.
    skill: Math.floor(mean(turns.map(({ skill }) => skill))),
    luck: (chances.length > 0 && LUCK_LEVELS[level]) || "none",
  };
}

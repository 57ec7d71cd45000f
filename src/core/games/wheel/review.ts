import { mean } from "../../base/sums.ts";
import type { WheelBoard } from "./play.ts";
import { type Prize, SEGMENTS } from "./segments.ts";

const VALUES = SEGMENTS.filter((prize) => typeof prize === "number");
const AVERAGE_VALUE = mean(VALUES);
const BANKRUPTS_PER_VALUE = 1 / VALUES.length;

export interface Turn {
  /** For an attempt to solve, which takes the place of a spin: whether it was right. */
  readonly prize: Prize | "right" | "wrong";
  readonly letter: string | null;
  readonly count: number;
  /** The score and lives after the spin and its letter. */
  readonly points: number;
  readonly lives: number;
}

export interface WheelReview {
  readonly turns: readonly Turn[];
  /** What the same letters earn on average, over all the ways the wheel can fall. */
  readonly expectedPoints: number;
  /** The real score less the expected one. */
  readonly luck: number;
}

export function isSpin({ prize }: Turn): boolean {
  return prize !== "right" && prize !== "wrong";
}

export function reviewWheel(wheel: WheelBoard): WheelReview {
  const turns: Turn[] = [];
  let expected = 0;
  for (const move of wheel.actions) {
    const { earned: points, lives } = move;
    if (move.type !== "called") {
      const prize = move.type === "spun" ? move.prize : move.right ? "right" : "wrong";
      turns.push({ prize, letter: null, count: 0, points, lives });
      continue;
    }
    const turn = turns.pop();
    if (turn) turns.push({ ...turn, letter: move.letter, count: move.count, points, lives });
    // The points held survive if a value comes up before Bankrupt does.
    expected = expected / (1 + BANKRUPTS_PER_VALUE) + AVERAGE_VALUE * move.count;
  }
  const expectedPoints = Math.round(expected / 10) * 10;
  return { turns, expectedPoints, luck: wheel.points - expectedPoints };
}

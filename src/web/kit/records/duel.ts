import { groupBy } from "../../../core/engine/group.ts";
import { sum } from "../../../core/engine/sums.ts";
import { isSolved, type Mark } from "../../../core/games/doedle/marks.ts";
import type { Solo } from "../../../core/games/doedle/solo.ts";
import {
  foldSolo,
  foldWheel,
  type Rival,
  type Score,
  type SoloGame,
  type WheelGame,
} from "./game-records.ts";

/** A guess without its letters, which could give away a word that the friend misses. */
export interface GhostRow {
  /** Since the clock started. */
  readonly seconds: number;
  readonly marks: Mark[];
}

export type Trace = readonly (readonly GhostRow[])[];
export type Winner = "you" | "ghost" | "draw";

export function traceSolo({ boards, startedAt }: Solo): GhostRow[][] {
  return boards.map(({ rows }) =>
    rows.map(({ at, marks }) => ({
      seconds: Math.max(0, Math.ceil((at - (startedAt ?? at)) / 1000)),
      marks: [...marks],
    })),
  );
}

/**
 * Guesses and time count only as far as the guessed words go. One guess serves all the boards that
 * are played at once, so they count as the row in which the last of their words was found.
 */
export function scoreOfTrace(trace: Trace, boards = 1): Score {
  const guessed = trace.map((rows) => (rows.some(({ marks }) => isSolved(marks)) ? rows : []));
  const sets = groupBy(guessed.entries(), ([number]) => Math.floor(number / boards));
  const guesses = [...sets.values()].map((set) => Math.max(...set.map(([, rows]) => rows.length)));
  return [
    guessed.filter((rows) => rows.length > 0).length,
    sum(guesses),
    Math.max(0, ...guessed.flat().map(({ seconds }) => seconds)),
  ];
}

/** Against a rival, it is counted as theirs was. */
export function scoreOf(game: SoloGame | WheelGame, rival?: Rival): Score {
  if (game.game === "doedle") return scoreOfTrace(traceSolo(foldSolo(game)), rival?.boards);
  const { status, points, lives } = foldWheel(game);
  return [Number(status === "won"), points, lives];
}

/** The first part of the score that differs decides. Doedle's guesses and seconds are better low. */
export function winnerOf(game: "doedle" | "wheel", you: Score, ghost: Score): Winner {
  const part = you.findIndex((value, index) => value !== ghost[index]);
  if (part < 0) return "draw";
  const isHigher = (you[part] ?? 0) > (ghost[part] ?? 0);
  return isHigher === (game === "wheel" || part === 0) ? "you" : "ghost";
}

import { isSolved, type Mark } from "../../../core/games/doedle/marks.ts";
import type { Solo } from "../../../core/games/doedle/solo.ts";
import { foldSolo, foldWheel, type Score, type SoloGame, type WheelGame } from "./game-records.ts";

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

/** Guesses and time count only as far as the guessed words go. */
export function scoreOfTrace(trace: Trace): Score {
  const guessed = trace.filter((rows) => rows.some(({ marks }) => isSolved(marks)));
  const rows = guessed.flat();
  return [guessed.length, rows.length, Math.max(0, ...rows.map(({ seconds }) => seconds))];
}

export function scoreOf(game: SoloGame | WheelGame): Score {
  if (game.game === "doedle") return scoreOfTrace(traceSolo(foldSolo(game)));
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

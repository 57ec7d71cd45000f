import { isSolved } from "../../core/marks.ts";
import type { Wheel } from "../../core/wheel/wheel.ts";
import type { GhostRow, Standing, WheelChallenge } from "./challenge.ts";

type Trace = readonly (readonly GhostRow[])[];

type Winner = "you" | "ghost" | "draw";

/** Guesses and time count only as far as the guessed words go. */
export interface Score {
  readonly words: number;
  readonly guesses: number;
  readonly seconds: number;
}

function isGuessed(rows: readonly GhostRow[]): boolean {
  return rows.some(({ marks }) => isSolved(marks));
}

export function scoreOf(trace: Trace): Score {
  const guessed = trace.filter(isGuessed);
  const rows = guessed.flat();
  return { words: guessed.length, guesses: rows.length, seconds: rows.at(-1)?.seconds ?? 0 };
}

/** What the ghost had played when its clock showed this time. */
export function traceUntil(trace: Trace, seconds: number): Trace {
  return trace.map((rows) => rows.filter((row) => row.seconds <= seconds));
}

/** The first lead that is not zero decides. */
function winnerBy(...leads: number[]): Winner {
  const lead = leads.find((lead) => lead !== 0) ?? 0;
  if (lead === 0) return "draw";
  return lead > 0 ? "you" : "ghost";
}

export function soloWinner(you: Score, ghost: Score): Winner {
  return winnerBy(
    you.words - ghost.words,
    ghost.guesses - you.guesses,
    ghost.seconds - you.seconds,
  );
}

/** The ghost keeps step: it takes its turn when the player has had theirs. */
export function ghostStanding({ ghost }: WheelChallenge, wheel: Wheel): Standing {
  const turns = wheel.status === "playing" ? wheel.spins - Number(wheel.stake !== null) : Infinity;
  return ghost[Math.min(turns, ghost.length - 1)] as Standing;
}

export function wheelWinner(challenge: WheelChallenge, wheel: Wheel): Winner {
  const [points, lives] = ghostStanding(challenge, wheel);
  const solved = Number(wheel.status === "won") - Number(challenge.won);
  return winnerBy(solved, wheel.points - points, wheel.lives - lives);
}

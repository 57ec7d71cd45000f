import type { SoloRules } from "../../../core/games/doedle/solo.ts";
import type { Wheel } from "../../../core/games/wheel/wheel.ts";
import type { DoedleChallenge, GhostScore, WheelChallenge } from "../../kit/challenge/challenge.ts";
import type { Trace } from "../../kit/records/duel.ts";

/** What the ghost had played when its clock showed this time. */
export function traceUntil(trace: Trace, seconds: number): Trace {
  return trace.map((rows) => rows.filter((row) => row.seconds <= seconds));
}

/** Without a countdown nothing else would end the race, so the friend gets the words that the sender tried. */
export function rulesOfRace({ rules, ghost }: DoedleChallenge): SoloRules {
  if (rules.countdownMs !== null) return rules;
  const boards = rules.boards ?? 1;
  const tried = Math.max(1, ghost.findLastIndex((rows) => rows.length > 0) + 1);
  return { ...rules, words: Math.ceil(tried / boards) * boards };
}

/** The ghost keeps step: it takes its turn when the player has had theirs. */
export function ghostScore({ ghost }: WheelChallenge, wheel: Wheel): GhostScore {
  const turns = wheel.status === "playing" ? wheel.spins - Number(wheel.stake !== null) : Infinity;
  return ghost[Math.min(turns, ghost.length - 1)] as GhostScore;
}

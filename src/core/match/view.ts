import { remainingMs } from "../base/time.ts";
import type { MatchForm } from "./form.ts";
import type { Match, MatchRules, Seat, Side } from "./match.ts";
import { holdEndsAt, isHeld } from "./match.ts";
import type { Placing } from "./ranking.ts";

/** What anyone may know of a match. `play` is the game's own part of that. */
export interface MatchView<Rules = MatchRules, Play = unknown> {
  readonly game: string;
  readonly rules: Rules;
  readonly stage: Match["stage"];
  /** Of the word that is shared now; null where each player goes at their own pace. */
  readonly wordNumber: number | null;
  readonly quota: number | null;
  /** It stands still after the word with this number. */
  readonly heldAfter: number | null;
  /** Null if it then waits for the host's Next. */
  readonly goesOnInMs: number | null;
  /** The word's time has been cut short, since others have it. */
  readonly lastCall: boolean;
  readonly ties: readonly (readonly Side[])[];
  readonly suddenDeathWords: number;
  /** The first three to solve the round before this one. */
  readonly lastSolvers: readonly Seat[];
  readonly moreSolvers: number;
  /** That round's number, and whoever was the last to solve it. */
  readonly closing: readonly [number, Seat] | null;
  readonly ranking: readonly Placing[];
  readonly opensInMs: number;
  readonly closesInMs: number | null;
  readonly endsInMs: number | null;
  readonly play: Play;
}

export function viewMatch(game: MatchForm, match: Match, now: number): MatchView {
  const { round, lastRound } = match;
  const closer = lastRound?.solvers.at(-1);
  return {
    game: match.game,
    rules: match.rules,
    stage: match.stage,
    wordNumber: round?.number ?? null,
    quota: round?.quota ?? null,
    heldAfter: isHeld(match) ? (match.lastRound?.number ?? 0) : null,
    goesOnInMs: remainingMs(holdEndsAt(match), now),
    lastCall: round?.calledMs !== undefined,
    ties: round?.ties ?? [],
    suddenDeathWords: match.suddenDeathWords,
    lastSolvers: match.lastRound?.solvers.slice(0, 3) ?? [],
    moreSolvers: match.lastRound?.solvers.slice(3).length ?? 0,
    closing: lastRound && closer !== undefined ? [lastRound.number, closer] : null,
    ranking: match.ranking,
    opensInMs: match.stage === "over" ? 0 : Math.max(0, match.opensAt - now),
    closesInMs: remainingMs(round?.closesAt ?? null, now),
    endsInMs: remainingMs(match.endsAt, now),
    play: game.viewPlay(match, now),
  };
}

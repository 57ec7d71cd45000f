import { remainingMs } from "../../game.ts";
import { type Board, type BoardView, viewBoard } from "../board.ts";
import type { Placing } from "./ranking.ts";
import type { Match, MatchRules, Player, Seat } from "./state.ts";

/** What anyone may know of a match. It holds no word, letter or mark. */
export interface MatchView {
  readonly rules: MatchRules;
  readonly stage: Match["stage"];
  /** The number of the word that is shared now; null in a Sprint's regular play. */
  readonly number: number | null;
  readonly quota: number | null;
  readonly ties: readonly (readonly Seat[])[];
  readonly suddenDeathWords: number;
  /** The first three to solve the round before this one. */
  readonly lastSolvers: readonly Seat[];
  readonly ranking: readonly Placing[];
  readonly opensInMs: number;
  readonly closesInMs: number | null;
  readonly endsInMs: number | null;
}

/** What only the player may know. */
export interface PlayerView {
  readonly board: BoardView | null;
  /** The board before, until the first guess on the new one, so that its ending can be shown. */
  readonly previous: BoardView | null;
}

export function viewMatch(match: Match, now: number): MatchView {
  const { round } = match;
  return {
    rules: match.rules,
    stage: match.stage,
    number: round?.number ?? null,
    quota: round?.quota ?? null,
    ties: round?.ties ?? [],
    suddenDeathWords: match.suddenDeathWords,
    lastSolvers: match.lastRound?.solvers.slice(0, 3) ?? [],
    ranking: match.ranking,
    opensInMs: match.stage === "over" ? 0 : Math.max(0, match.opensAt - now),
    closesInMs: remainingMs(round?.closesAt ?? null, now),
    endsInMs: remainingMs(match.endsAt, now),
  };
}

export function viewPlayer(match: Match, player: Player): PlayerView {
  const show = (board: Board | undefined): BoardView | null => {
    if (!board) return null;
    // Someone who is out of rows must not be able to call the word out while the round runs.
    const showMissed = match.rules.showMissed && board.number !== match.round?.number;
    return viewBoard(board, match.words, match.rules, showMissed);
  };
  const board = player.boards.at(-1);
  return { board: show(board), previous: board?.rows.length ? null : show(player.boards.at(-2)) };
}

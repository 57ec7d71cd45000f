import type { Timed } from "../../game.ts";
import type { Row } from "../../marks.ts";
import type { Secret, WordSource } from "../../words/source.ts";
import type { Board, BoardRules } from "../board.ts";
import type { Placing } from "./ranking.ts";

export const MATCH_ROWS = 10;
export const COUNT_IN_MS = 3000;
export const SUDDEN_DEATH_MS = 90_000;
export const SUDDEN_DEATH_WORDS = 3;

/** A member's number in its room. It is public and proves nothing. */
export type Seat = number;

export interface MatchRules extends BoardRules {
  readonly format: "classic" | "sprint";
  readonly length: number;
  readonly countdownMs: number | null;
  readonly words: number | null;
  /** Classic only: the time for one word, and the most solvers that a round waits for. */
  readonly wordMs: number | null;
  readonly quota: number;
  readonly showMissed: boolean;
}

export interface Player {
  readonly seat: Seat;
  /** The match waits only for those who are present. One who is not has either left or dropped. */
  readonly present: boolean;
  readonly left: boolean;
  readonly points: number;
  readonly boards: readonly Board[];
}

/** One word that is played by several at once: a Classic round, or a word of sudden death. */
export interface Round {
  readonly number: number;
  readonly closesAt: number | null;
  /** Classic: the solvers that end the round. */
  readonly quota: number | null;
  /** Sudden death: the groups that this word is to split. */
  readonly ties: readonly (readonly Seat[])[];
  readonly solvers: readonly Seat[];
}

export interface Match {
  readonly rules: MatchRules;
  readonly stage: "regular" | "sudden-death" | "over";
  /** Guesses are taken from this time on; until then the count-in runs. */
  readonly opensAt: number;
  /** When regular play ends, or when the match ended once it is over. */
  readonly endsAt: number | null;
  readonly words: readonly Secret[];
  readonly players: readonly Player[];
  readonly round: Round | null;
  readonly lastRound: Round | null;
  readonly suddenDeathWords: number;
  /** Empty during regular play. */
  readonly ranking: readonly Placing[];
}

export type MatchFact =
  | { readonly type: "player-entered"; readonly seat: Seat }
  | { readonly type: "player-left" | "player-dropped"; readonly seat: Seat }
  | { readonly type: "player-removed"; readonly seat: Seat }
  | ({ readonly type: "word-drawn" } & Secret)
  | ({
      readonly type: "round-opened";
      readonly opensAt: number;
      readonly seats: readonly Seat[];
    } & Omit<Round, "solvers">)
  | { readonly type: "round-closed" }
  | { readonly type: "board-opened"; readonly seat: Seat; readonly number: number }
  | { readonly type: "board-closed"; readonly seat: Seat }
  | ({ readonly type: "guessed"; readonly seat: Seat; readonly id: string } & Row)
  | { readonly type: "time-added"; readonly ms: number }
  | { readonly type: "ranked"; readonly ranking: readonly Placing[] }
  | { readonly type: "finished" }
  | { readonly type: "missed-shown" };

/** `at` is match time: it starts at 0 and stands still during a pause. */
export type MatchEvent = Timed<MatchFact>;

export interface MatchContext {
  readonly now: number;
  readonly words: WordSource;
}

/** A match with no word yet; the first tick draws one. */
export function startMatch(rules: MatchRules, seats: readonly Seat[]): Match {
  return {
    rules,
    stage: "regular",
    opensAt: COUNT_IN_MS,
    endsAt: rules.countdownMs === null ? null : COUNT_IN_MS + rules.countdownMs,
    words: [],
    players: seats.map(newPlayer),
    round: null,
    lastRound: null,
    suddenDeathWords: 0,
    ranking: [],
  };
}

export function newPlayer(seat: Seat): Player {
  return { seat, present: true, left: false, points: 0, boards: [] };
}

export function playerAt(match: Match, seat: Seat): Player | undefined {
  return match.players.find((player) => player.seat === seat);
}

export function openBoardOf(player: Player): Board | undefined {
  const board = player.boards.at(-1);
  return board?.status === "open" ? board : undefined;
}

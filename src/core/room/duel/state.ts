import type { Seat } from "../../match/match.ts";

/** One of the two, as they stood when they were paired. */
export interface Duellist {
  /** The hash under which their rating is kept. Null for a bot. */
  readonly holder: string | null;
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
}

export interface Edition {
  readonly code: string;
  readonly edition: number;
}

export interface Pairing {
  /** Unlike a room's code, it is never used again. A rating takes each id once. */
  readonly id: string;
  /** By seat. */
  readonly sides: readonly [Duellist, Duellist];
  /** False once the two have met too often in a day. */
  readonly counts: boolean;
  /** `entrants` are the hashes under which the two have joined it. After a merge those need not hold their ratings. */
  readonly arena: (Edition & { readonly entrants: readonly string[] }) | null;
}

export type DuelOutcome =
  /** Without a winner it is a draw. */
  | { readonly by: "play" | "leaving"; readonly winner: Seat | null }
  /** These are void. `absent` are those who did not come, or made no guess. */
  | { readonly by: "no-show" | "no-guess" | "break"; readonly absent: readonly Seat[] };

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

/** A room for one rated match. It has no host, and starts and ends by itself. */
export interface Duel extends Pairing {
  /** Those who have not been back since the server broke off. */
  readonly cutOff: readonly Seat[];
  readonly outcome: DuelOutcome | null;
  /** By seat, once the outcome is in the ratings. Null for a side whose rating it has not touched. */
  readonly changes: readonly (RatingChange | null)[] | null;
}

export type DuelFact =
  | { readonly type: "duel-paired"; readonly pairing: Pairing }
  | { readonly type: "duel-cut-off"; readonly seat: Seat }
  | { readonly type: "duel-ended"; readonly outcome: DuelOutcome }
  | { readonly type: "duel-rated"; readonly changes: NonNullable<Duel["changes"]> };

/** 1 for a win, a half for a draw and 0 for a loss. Null if the match is void. */
export function scoreOf(outcome: DuelOutcome, seat: Seat): number | null {
  if (!("winner" in outcome)) return null;
  return outcome.winner === null ? 0.5 : Number(outcome.winner === seat);
}

/** What anyone may know of a rated match. */
export interface DuelView extends Pick<Duel, "counts" | "outcome" | "changes"> {
  readonly sides: readonly Pick<Duellist, "rating" | "provisional">[];
  readonly arena: string | null;
}

export function viewDuel({ sides, counts, arena, outcome, changes }: Duel): DuelView {
  return {
    sides: sides.map(({ rating, provisional }) => ({ rating, provisional })),
    counts,
    arena: arena?.code ?? null,
    outcome,
    changes,
  };
}

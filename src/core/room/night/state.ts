import type { Feat } from "../../match/form.ts";
import type { Seat, Side } from "../../match/match.ts";
import type { NightLength, RoundId } from "./programme.ts";

/** A side in the evening's table. */
export interface Line {
  readonly side: Side;
  readonly points: number;
  readonly place: number;
  /** In the last round: the points, and the places that it went up. */
  readonly gain: number;
  readonly climb: number;
}

/** A true thing to say of a player. */
export interface Award extends Pick<Feat, "id" | "value"> {
  readonly seat: Seat;
}

export interface Night {
  readonly minutes: NightLength;
  /** In a "break", the table is shown and the next round explained. "between" lasts only until that round is chosen. */
  readonly stage: "planned" | "between" | "break" | "round" | "over";
  readonly isCalledOff: boolean;
  /** Those that have been announced, the present one last. */
  readonly rounds: readonly RoundId[];
  /** How many of them have counted. */
  readonly scored: number;
  /** Whether the break begins with the table, as it does after a round that has counted. */
  readonly showsTable: boolean;
  /** When the break ends, in room time. */
  readonly dueAt: number;
  /** How much of its length has gone by, without pauses and without the round in play. */
  readonly usedMs: number;
  /** The players. A latecomer becomes one when the next round begins. */
  readonly seats: readonly Seat[];
  readonly table: readonly Line[];
  readonly feats: Readonly<Record<Seat, readonly Feat[]>>;
  readonly awards: readonly Award[];
}

export type NightFact =
  /** With null, the room goes back to single matches. */
  | { readonly type: "night-planned"; readonly minutes: NightLength | null }
  | { readonly type: "night-begun" | "round-skipped" | "final-called" | "night-called-off" }
  | { readonly type: "round-announced"; readonly round: RoundId; readonly dueAt: number }
  /** Those who are left cannot play it, so another is chosen as if it had not been announced. */
  | { readonly type: "round-withdrawn" }
  | { readonly type: "round-scored"; readonly table: readonly Line[] }
  | { readonly type: "night-ended"; readonly awards: readonly Award[] };

export function plannedNight(minutes: NightLength): Night {
  return {
    minutes,
    stage: "planned",
    isCalledOff: false,
    rounds: [],
    scored: 0,
    showsTable: false,
    dueAt: 0,
    usedMs: 0,
    seats: [],
    table: [],
    feats: {},
    awards: [],
  };
}

export function isUnderWay(night: Pick<Night, "stage"> | null): boolean {
  return night?.stage === "break" || night?.stage === "round";
}

import type { Seat } from "../match/match.ts";

/** All that a player can say to the room. There is no free chat. */
export const REACTIONS = ["laugh", "clap", "wow", "groan", "love"] as const;
export type ReactionKind = (typeof REACTIONS)[number];

/** It is passed on at once and never stored. */
export interface Reaction {
  readonly seat: Seat;
  readonly kind: ReactionKind;
}

/** The time between two reactions of one player. */
export const REACTION_GAP_MS = 1000;

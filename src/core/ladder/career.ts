import { DAY_MS } from "../base/dates.ts";
import type { Duellist } from "../room/duel/state.ts";

export const PROVISIONAL_MATCHES = 10;
export const LISTED_DAYS = 30;
export const MEETINGS_A_DAY = 5;

/** Their record against one rival. */
export interface Rivalry {
  /** The rival's holder, or a bot's level. */
  readonly rival: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** When their latest matches were counted. */
  readonly met: readonly number[];
}

/** One person's rated play in one word language. It is bounded, however much they play. */
export interface Career {
  readonly name: string;
  readonly isListed: boolean;
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly matches: number;
  /** Oldest first: when, and the rating from then on. */
  readonly history: readonly (readonly [at: number, rating: number])[];
  /** The latest first. */
  readonly rivals: readonly Rivalry[];
  /** The latest matches, by which a result that comes again is recognised. */
  readonly counted: readonly { id: string; before: number; after: number }[];
}

export const NEWCOMER: Career = {
  name: "",
  isListed: false,
  rating: 1500,
  // More than the usual 350, so that 20 matches reach even the strongest bot.
  deviation: 500,
  volatility: 0.06,
  matches: 0,
  history: [],
  rivals: [],
  counted: [],
};

/** Ratings are kept with fractions, and shown and ranked without. */
export function shownRating({ rating }: Pick<Career, "rating">): number {
  return Math.round(rating);
}

export function isProvisional({ matches }: Pick<Career, "matches">): boolean {
  return matches < PROVISIONAL_MATCHES;
}

export function asDuellist(holder: string, career: Career): Duellist {
  const { deviation } = career;
  return { holder, rating: shownRating(career), deviation, provisional: isProvisional(career) };
}

/** Until when the ladder shows them. 0 if it does not. */
export function listedUntil({ isListed, history }: Career): number {
  const [playedAt] = history.at(-1) ?? [];
  return isListed && playedAt ? playedAt + LISTED_DAYS * DAY_MS : 0;
}

/** Within 24 hours, so that it is the same for two people in any two time zones. */
export function haveMetEnough({ rivals }: Career, rival: string, now: number): boolean {
  const met = rivals.find((each) => each.rival === rival)?.met ?? [];
  return met.filter((at) => now - at < DAY_MS).length >= MEETINGS_A_DAY;
}

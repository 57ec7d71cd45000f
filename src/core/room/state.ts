import type { Match, MatchEvent, MatchRules, Seat } from "../doedle/match/state.ts";
import type { Timed } from "../game.ts";
import type { Random } from "../random.ts";
import type { Lexicon } from "../words/files.ts";
import type { Pack } from "../words/pack.ts";
import { type BotLevel, DEFAULT_SETTINGS } from "./settings.ts";

/** A dropped connection is "away" for a time of grace and then "gone". Both keep their seat. */
export type Presence = "online" | "away" | "gone" | "left" | "kicked";

export interface Member {
  readonly seat: Seat;
  readonly name: string;
  /** Null for a bot. */
  readonly tokenHash: string | null;
  readonly bot: BotLevel | null;
  readonly presence: Presence;
  readonly presenceSince: number;
  /** False for someone who only watches. */
  readonly playing: boolean;
  /** The running tally over the room's matches. */
  readonly totalPoints: number;
  readonly wins: number;
}

export interface Room {
  /** Indexed by seat. */
  readonly members: readonly Member[];
  readonly host: Seat;
  /** Who holds the host's role by right. A stand-in hands it back when the owner returns. */
  readonly owner: Seat;
  readonly locked: boolean;
  readonly nicknames: boolean;
  readonly settings: MatchRules;
  readonly pack: Pack | null;
  /** The running or last match; null in the lobby. */
  readonly match: Match | null;
  /** Counts matches from 1. */
  readonly matchNumber: number;
  /** Match time is room time less this. */
  readonly matchOrigin: number;
  readonly pausedAt: number | null;
  readonly pastWords: readonly string[];
}

export type RoomFact =
  | ({ readonly type: "joined" } & Pick<Member, "seat" | "name" | "tokenHash" | "bot" | "playing">)
  | { readonly type: "presence-changed"; readonly seat: Seat; readonly presence: Presence }
  | { readonly type: "renamed"; readonly seat: Seat; readonly name: string }
  | { readonly type: "playing-changed"; readonly seat: Seat; readonly playing: boolean }
  | { readonly type: "host-changed"; readonly host: Seat; readonly owner: Seat }
  | { readonly type: "lock-changed"; readonly locked: boolean }
  | { readonly type: "nicknames-changed"; readonly on: boolean }
  | { readonly type: "configured"; readonly settings: MatchRules }
  | { readonly type: "pack-changed"; readonly pack: Pack | null }
  | { readonly type: "match-started"; readonly rules: MatchRules; readonly seats: readonly Seat[] }
  | { readonly type: "match"; readonly event: MatchEvent }
  /** "clock-noted" changes nothing. It records how far the clock had run, in case of a crash. */
  | { readonly type: "paused" | "resumed" | "lobby-opened" | "clock-noted" };

/** `at` is room time: it starts at 0 and stands still while no server runs the room. */
export type RoomEvent = Timed<RoomFact>;

export interface RoomContext {
  readonly now: number;
  readonly random: Random;
  /** The lists of the language in the room's settings, by word length. */
  readonly lexicons: ReadonlyMap<number, Lexicon>;
}

/** The first to join takes seat 0, and so is the host. */
export const EMPTY_ROOM: Room = {
  members: [],
  host: 0,
  owner: 0,
  locked: false,
  nicknames: false,
  settings: DEFAULT_SETTINGS,
  pack: null,
  match: null,
  matchNumber: 0,
  matchOrigin: 0,
  pausedAt: null,
  pastWords: [],
};

export function isPresent({ presence }: Member): boolean {
  return presence === "online" || presence === "away";
}

export function runningMatch({ match }: Room): Match | null {
  return match?.stage === "over" ? null : match;
}

/** In whole milliseconds: with fractions, a deadline could fall just short of itself and never pass. */
export function matchTime(room: Room, now: number): number {
  return Math.round((room.pausedAt ?? now) - room.matchOrigin);
}

export function memberWithToken(room: Room, tokenHash: string): Member | undefined {
  return room.members.find((member) => member.tokenHash === tokenHash);
}

import type { Timed } from "../base/time.ts";
import type { Language } from "../languages/language.ts";
import type { Placing } from "./ranking.ts";

/** A member's number in its room. It is public and proves nothing. */
export type Seat = number;
/** What is ranked: a team by its number, or without teams a player by their seat. */
export type Side = number;

/** What every game's rules hold. They are stored with the match, so it never reads a constant. */
export interface MatchRules {
  readonly language: Language;
  readonly countdownMs: number | null;
  readonly words: number | null;
  readonly countInMs: number;
  readonly suddenDeathMs: number;
  readonly suddenDeathWords: number;
  readonly showMissed: boolean;
  readonly suddenDeath: "all" | "podium" | "none";
  readonly waitForHost: boolean;
  /** How many teams play; 0 if each plays for themselves. */
  readonly teams?: number;
  /** A team has one purse, rather than the mean of its members. */
  readonly pooled?: boolean;
  /** The mean is taken word by word. */
  readonly meanByWord?: true;
  /** For one team alone: the room's best under the same rules. */
  readonly toBeat?: number;
  /** A word ends soon after the first have it. */
  readonly lastCall?: boolean;
  /** The match is nothing but sudden death, for first place alone, with all its sides in one tie. */
  readonly playOff?: true;
}

/** A member's part in their team's mean for one word. */
export interface Part {
  readonly word: number;
  readonly points: number;
  /** False while they have made no move on the word, and may yet turn out to have sat it out. */
  readonly sure: boolean;
}

export interface Contestant {
  readonly seat: Seat;
  readonly side: Side;
  /** The match waits only for those who are present. One who is not has either left or dropped. */
  readonly present: boolean;
  readonly left: boolean;
  readonly points: number;
  readonly helped: boolean;
  /** A bot writes no phrase of its own, so nobody waits for that. */
  readonly bot?: true;
  /** The player on whose device this one plays. */
  readonly keeper?: Seat;
  /** The ids of the latest moves, by which a retry is recognised. */
  readonly moves: readonly string[];
  readonly moveCount: number;
  readonly parts?: readonly Part[];
}

/** One word that is played by several at once. */
export interface Round {
  readonly number: number;
  readonly closesAt: number | null;
  /** The solvers that end the round. */
  readonly quota: number | null;
  /** In sudden death: the groups that this word is to split. */
  readonly ties: readonly (readonly Side[])[];
  readonly solvers: readonly Seat[];
  /** The time that the latest last call gave. */
  readonly calledMs?: number;
}

/** The match stands still between two words. */
interface Hold {
  /** What was left of the countdown. */
  readonly leftMs: number | null;
  /** When it goes on by itself. Without that, it waits for the host's Next. */
  readonly until?: number;
}

/** What a match is in any game. A game adds its own fields, here and to each player. */
export interface Match<Rules = MatchRules, Player extends Contestant = Contestant> {
  readonly game: string;
  readonly rules: Rules;
  readonly stage: "regular" | "sudden-death" | "over";
  /** Moves are taken from this time on; until then the count-in runs. */
  readonly opensAt: number;
  /** When regular play ends, or when the match ended once it is over. */
  readonly endsAt: number | null;
  readonly players: readonly Player[];
  /** Those who were kicked, in case they are let back. In sudden death, each with their side's line. */
  readonly removed: readonly (Player & { readonly placing?: Placing })[];
  readonly held: Hold | "released" | null;
  readonly round: Round | null;
  readonly lastRound: Round | null;
  readonly suddenDeathWords: number;
  /** Of all players together. */
  readonly moveCount: number;
  /** Empty during regular play. */
  readonly ranking: readonly Placing[];
}

export type MatchFact =
  | {
      /** "dealt-in": a player who came during a count-in, or back into a tie, gets the word after all. */
      readonly type: "dealt-in" | "player-left" | "player-dropped" | "player-removed";
      readonly seat: Seat;
    }
  | {
      readonly type: "player-entered";
      readonly seat: Seat;
      readonly team?: number;
      readonly bot?: string;
      readonly keeper?: Seat;
    }
  | { readonly type: "player-helped"; readonly seat: Seat; readonly helped: boolean }
  | ({
      readonly type: "round-opened";
      readonly opensAt: number;
      readonly seats: readonly Seat[];
    } & Omit<Round, "solvers" | "calledMs">)
  | { readonly type: "time-added"; readonly ms: number }
  | { readonly type: "ranked"; readonly ranking: readonly Placing[] }
  /** `cut`: by the end of regular play, and not in its own time. */
  | { readonly type: "round-closed"; readonly cut?: true }
  | { readonly type: "last-call"; readonly ms: number }
  | { readonly type: "held"; readonly until?: number }
  | { readonly type: "released" | "finished" | "missed-shown" };

/** A fact of the match or of its game. The first fact of a move bears its seat and id. */
export interface Fact {
  readonly type: string;
  readonly seat?: Seat;
  readonly id?: string;
}

/** `at` is match time: it starts at 0 and stands still during a pause. */
export type MatchEvent = Timed<Fact>;

export function isHeld({ held }: Match): boolean {
  return held !== null && held !== "released";
}

export function holdEndsAt({ held }: Match): number | null {
  return (held !== "released" && held?.until) || null;
}

export function playerAt<Player extends Contestant>(
  { players }: { readonly players: readonly Player[] },
  seat: Seat,
): Player | undefined {
  return players.find((player) => player.seat === seat);
}

/** For many look-ups, where `playerAt` would make a pass for each. */
export function bySeat(players: readonly Contestant[]): (Contestant | undefined)[] {
  const seated: Contestant[] = [];
  for (const player of players) seated[player.seat] = player;
  return seated;
}

/** The other players stay the same objects, so that changes are cheap to find. */
export function changePlayer<State extends Match>(
  match: State,
  seat: Seat,
  update: (player: State["players"][number]) => Partial<State["players"][number]>,
): State {
  const index = match.players.findIndex((player) => player.seat === seat);
  const player = match.players[index];
  if (!player) return match;
  return { ...match, players: match.players.with(index, { ...player, ...update(player) }) };
}

export function addSolver<State extends Match>(match: State, seat: Seat): State {
  const { round } = match;
  return round ? { ...match, round: { ...round, solvers: [...round.solvers, seat] } } : match;
}

/** Of the round that has just closed: whether anyone present had all its time to find the word. */
export function ranItsCourse(
  { lastRound, opensAt }: Match,
  { cut, at }: { cut?: true; at: number },
): boolean {
  return !cut && at > opensAt && (lastRound?.solvers.length ?? 0) < (lastRound?.quota ?? Infinity);
}

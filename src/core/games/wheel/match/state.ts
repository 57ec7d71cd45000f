import type { Timed } from "../../../base/time.ts";
import type { BoardStatus } from "../../../game/game.ts";
import type { Language } from "../../../languages/language.ts";
import type { Contestant, Match, Seat, Side } from "../../../match/match.ts";
import type { Phrase } from "../../../words/phrases.ts";
import type { Action } from "../schemas.ts";
import type { Prize } from "../segments.ts";
import type { Wheel } from "../wheel.ts";
import { lettersOf } from "../wheel.ts";
import type { WheelRules } from "./rules.ts";

/** What a player did, or failed to do in time. */
export type MatchAction =
  | Action
  | { readonly type: "timed-out" }
  /** What a guest's phrase has earned its author. */
  | { readonly type: "authored" };

/** One player's part in one phrase. */
export interface PhrasePlay {
  readonly number: number;
  readonly status: BoardStatus;
  readonly earned: number;
  /** Each with what the player had earned on the phrase after it. */
  readonly actions: readonly Timed<MatchAction & { readonly earned: number }>[];
  /** The phrase ran out with the player present, which is a miss even without a move. */
  readonly expired?: true;
  /** The phrase is this player's own, so they sit it out. */
  readonly isAuthor?: true;
  /** They have stopped play on this phrase to solve it. */
  readonly buzzed?: true;
  /** In All at once: the player's own game. */
  readonly wheel: Wheel | null;
}

export interface WheelPlayer extends Contestant {
  readonly plays: readonly PhrasePlay[];
}

/** In Turns: the move that the table is waiting for. */
export interface Turn {
  readonly seat: Seat;
  readonly side: Side;
  readonly dueAt: number | null;
  readonly solving: boolean;
  /** A spin counts only once the wheel is at rest, so that no screen gives it away early. */
  readonly spin: {
    readonly segment: number;
    readonly prize: Prize;
    readonly restsAt: number;
  } | null;
  /** Set once the move is made: whether the side goes on. */
  readonly after: "stay" | "pass" | null;
}

/** The phrase in play, and what all players share of it. */
export interface Table {
  /** In normalised capitals. */
  readonly text: string;
  readonly tried: readonly string[];
  readonly stake: number | null;
  /** The segments that have come up. In All at once, each player gets them in this order. */
  readonly segments: readonly number[];
  readonly turn: Turn | null;
  readonly last: {
    readonly seat: Seat;
    readonly action: MatchAction;
    readonly gain: number;
    readonly savedByToken: boolean;
  } | null;
  /** The sides that have let their time pass since the last move, once for each time. */
  readonly idle: readonly Side[];
  /** Someone has stopped play to solve. */
  readonly buzz: { readonly seat: Seat; readonly at: number; readonly dueAt: number } | null;
  /** The most that one letter has paid. */
  readonly bestGain: number;
  /** In a toss-up: the positions of the letters in the order of showing, and how many show. */
  readonly order: readonly number[];
  readonly shown: number;
}

export interface GuestPhrase {
  readonly seat: Seat;
  readonly phrase: Phrase;
}

export interface DrawnPhrase extends Phrase {
  readonly openedAt: number;
  readonly author?: Seat;
  /** Nothing is left of its text. */
  readonly vetoed?: true;
}

export interface WheelMatch extends Match<WheelRules, WheelPlayer> {
  readonly phrases: readonly DrawnPhrase[];
  /** Set while the guests write their phrases, which comes before the first is played. */
  readonly writing: { readonly closesAt: number | null; readonly hurried: boolean } | null;
  /** The guests' phrases that are still to be played. */
  readonly written: readonly GuestPhrase[];
  readonly table: Table;
  /** Counts the moves that Turns has asked for. A move names its step, and so cannot land on another. */
  readonly step: number;
  /** One entry for each token that a side holds. */
  readonly tokens: readonly Side[];
  /** Each seat that has had a turn, the latest last. */
  readonly served: readonly Seat[];
}

export type GuestFact =
  | { readonly type: "writing-timed"; readonly closesAt: number; readonly hurried: boolean }
  | ({ readonly type: "phrase-written" } & GuestPhrase)
  | { readonly type: "writing-closed"; readonly words: number }
  | { readonly type: "author-paid"; readonly seat: Seat; readonly gain: number }
  | { readonly type: "phrase-vetoed" };

export type WheelFact =
  | {
      readonly type: "phrase-drawn";
      readonly phrase: Phrase;
      readonly order: readonly number[];
      readonly author?: Seat;
    }
  | GuestFact
  | { readonly type: "buzzed"; readonly seat: Seat; readonly dueAt: number }
  /** `gain` is what the action adds to the player's points, with any bonus. */
  | {
      readonly type: "played";
      readonly seat: Seat;
      readonly action: MatchAction;
      readonly gain: number;
    }
  | { readonly type: "spin-begun"; readonly seat: Seat; readonly spin: NonNullable<Turn["spin"]> }
  | { readonly type: "solving-begun"; readonly seat: Seat; readonly dueAt: number | null }
  | {
      readonly type: "turn-given";
      readonly seat: Seat;
      readonly dueAt: number | null;
      readonly byToken: boolean;
    }
  | { readonly type: "letter-shown" };

/** How the phrase in play is played. Guests' phrases are played all at once. */
export type Mode = "turns" | "all" | "toss-up";

export const EMPTY_TABLE: Table = {
  text: "",
  tried: [],
  stake: null,
  segments: [],
  turn: null,
  last: null,
  idle: [],
  buzz: null,
  bestGain: 0,
  order: [],
  shown: 0,
};

export function modeOf({ rules, suddenDeathWords }: WheelMatch): Mode {
  if (suddenDeathWords > 0) return "toss-up";
  return rules.format === "guests" ? "all" : rules.format;
}

/** The player's part in the latest phrase, if they have one. */
export function playOf({ phrases }: WheelMatch, { plays }: WheelPlayer): PhrasePlay | undefined {
  const play = plays.at(-1);
  return play?.number === phrases.length - 1 ? play : undefined;
}

export function isOpen(match: WheelMatch, player: WheelPlayer): boolean {
  const play = playOf(match, player);
  return play?.status === "open" && !play.isAuthor;
}

/** In the order of their coming. Turns seats as many of them as it takes. */
export function sidesInLine({ players }: WheelMatch): Side[] {
  return [...new Set(players.filter(({ left }) => !left).map(({ side }) => side))];
}

export function hadNoTurn({ rules }: WheelMatch, { plays }: WheelPlayer): boolean {
  return rules.format === "turns" && !plays.some(({ actions }) => actions.some(isTimeOut));
}

const isTimeOut = ({ type }: MatchAction): boolean => type === "timed-out";

/** How many of the phrase's letters these have uncovered, and how many it has. */
export function countFound(
  { text, tried }: Pick<Table, "text" | "tried">,
  language: Language,
): [found: number, all: number] {
  const letters = lettersOf(text, language);
  return [letters.filter((letter) => tried.includes(letter)).length, letters.length];
}

export function uncovers(
  { text, tried }: Pick<Table, "text" | "tried">,
  action: MatchAction,
  language: Language,
): boolean {
  if (action.type !== "called") return action.type === "attempted" && action.right;
  return lettersOf(text, language).every(
    (letter) => letter === action.letter || tried.includes(letter),
  );
}

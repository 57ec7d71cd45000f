import type { BoardStatus } from "../../../engine/game.ts";
import type { Contestant, Match, Seat, Side } from "../../../engine/match.ts";
import type { Timed } from "../../../engine/time.ts";
import type { Language } from "../../../languages/language.ts";
import type { Phrase } from "../../../words/files.ts";
import type { Prize } from "../segments.ts";
import type { Act, Wheel } from "../wheel.ts";
import { lettersOf } from "../wheel.ts";
import type { WheelRules } from "./rules.ts";

/** What a player did, or failed to do in time. */
export type Deed = Act | { readonly type: "timed-out" };

/** One player's part in one phrase. */
export interface Go {
  readonly number: number;
  readonly status: BoardStatus;
  readonly earned: number;
  /** Each with what the player had earned on the phrase after it. */
  readonly deeds: readonly Timed<Deed & { readonly earned: number }>[];
  /** The phrase ran out with the player present, which is a miss even without a move. */
  readonly expired?: true;
  /** In All at once: the player's own game. */
  readonly wheel: Wheel | null;
}

export interface Spinner extends Contestant {
  readonly goes: readonly Go[];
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
    readonly deed: Deed;
    readonly gain: number;
    readonly savedByToken: boolean;
  } | null;
  /** The sides that have let their time pass since the last move, once for each time. */
  readonly idle: readonly Side[];
  /** In a toss-up: the positions of the letters in the order of showing, and how many show. */
  readonly order: readonly number[];
  readonly shown: number;
}

export interface WheelMatch extends Match<WheelRules, Spinner> {
  readonly phrases: readonly (Phrase & { readonly openedAt: number })[];
  readonly table: Table;
  /** Counts the moves that Turns has asked for. A move names its step, and so cannot land on another. */
  readonly step: number;
  /** One entry for each token that a side holds. */
  readonly tokens: readonly Side[];
  /** Each seat that has had a turn, the latest last. */
  readonly served: readonly Seat[];
}

export type WheelFact =
  | { readonly type: "phrase-drawn"; readonly phrase: Phrase; readonly order: readonly number[] }
  /** `gain` is what the deed adds to the player's points, with any bonus. */
  | { readonly type: "played"; readonly seat: Seat; readonly deed: Deed; readonly gain: number }
  | { readonly type: "spin-begun"; readonly seat: Seat; readonly spin: NonNullable<Turn["spin"]> }
  | { readonly type: "solving-begun"; readonly seat: Seat; readonly dueAt: number | null }
  | {
      readonly type: "turn-given";
      readonly seat: Seat;
      readonly dueAt: number | null;
      readonly byToken: boolean;
    }
  | { readonly type: "letter-shown" };

export type Mode = WheelRules["format"] | "toss-up";

export const EMPTY_TABLE: Table = {
  text: "",
  tried: [],
  stake: null,
  segments: [],
  turn: null,
  last: null,
  idle: [],
  order: [],
  shown: 0,
};

export function modeOf({ rules, suddenDeathWords }: WheelMatch): Mode {
  return suddenDeathWords > 0 ? "toss-up" : rules.format;
}

/** The player's part in the latest phrase, if they have one. */
export function goOf({ phrases }: WheelMatch, { goes }: Spinner): Go | undefined {
  const go = goes.at(-1);
  return go?.number === phrases.length - 1 ? go : undefined;
}

export function isOpen(match: WheelMatch, player: Spinner): boolean {
  return goOf(match, player)?.status === "open";
}

/** In the order of their coming. Turns seats as many of them as it takes. */
export function sidesInLine({ players }: WheelMatch): Side[] {
  return [...new Set(players.filter(({ left }) => !left).map(({ side }) => side))];
}

export function hadNoTurn({ rules }: WheelMatch, { goes }: Spinner): boolean {
  return rules.format === "turns" && !goes.some(({ deeds }) => deeds.some(isTimeOut));
}

const isTimeOut = ({ type }: Deed): boolean => type === "timed-out";

export function uncovers(
  { text, tried }: Pick<Table, "text" | "tried">,
  deed: Deed,
  language: Language,
): boolean {
  if (deed.type !== "called") return deed.type === "attempted" && deed.right;
  return lettersOf(text, language).every(
    (letter) => letter === deed.letter || tried.includes(letter),
  );
}

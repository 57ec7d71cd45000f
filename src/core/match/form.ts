import type * as z from "zod/mini";
import type { Random } from "../base/random.ts";
import type { Refusal } from "../base/refusal.ts";
import type { Timed } from "../base/time.ts";
import type { BoardStatus, Game } from "../game/game.ts";
import type { PlayedWord, WordResult } from "../game/result.ts";
import type { RuleBook, Settings } from "../game/rules.ts";
import type { WordLists } from "../words/files.ts";
import type { Contestant, Fact, Match, MatchFact, Seat } from "./match.ts";
import type { MatchView } from "./view.ts";

/** From the weakest to the strongest. */
export const BOT_LEVELS = [
  "beginner",
  "easy",
  "casual",
  "medium",
  "keen",
  "hard",
  "expert",
  "master",
  "champion",
] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The medium one, unless the text names another. */
export function botLevelOf(text: string | undefined): BotLevel {
  return BOT_LEVELS.find((level) => level === text) ?? "medium";
}

/** More players' boards than this could not be read from a sofa. */
export const MAX_BOARDS_SHOWN = 12;

export interface MatchContext<Word = unknown> {
  readonly now: number;
  readonly random: Random;
  readonly lists: WordLists;
  /** What the game has made of the pack; null without one. */
  readonly pack: readonly Word[] | null;
  /** Words of earlier matches, which wait until the others have had their turn. */
  readonly history: readonly string[];
}

/** What everyone sees of a player on the word in play. */
export interface Progress {
  readonly board: BoardStatus | "none";
  /** The game's own count, such as rows used. */
  readonly progress: number;
  /** More of the same, in the game's own code, where a house rule shows it. */
  readonly trail?: string;
}

/** What only the player may know. `previous` is there for as long as its ending may be shown. */
export interface Boards<Board = unknown> {
  readonly board: Board | null;
  readonly previous: Board | null;
}

/** What a player had at a moment of the match. */
export interface PointsAt {
  readonly at: number;
  readonly points: number;
}

/** The same, with the number of the word on which it changed. */
export interface PointsOnWord extends PointsAt {
  readonly word: number;
}

/** Something that a player did, with its figure, and what to keep of several such figures. */
export interface Feat {
  readonly id: string;
  readonly value: number;
  readonly keep: "sum" | "most" | "least";
}

/** A bot's next move. A new `key` overtakes the plan that it had. */
export interface BotTurn<Move> {
  readonly key: string;
  readonly wordNumber: number;
  /** It takes its time even with nobody but bots left, since hurrying would win it what it has not earned. */
  readonly keepsPace?: boolean;
  plan(level: BotLevel, lists: WordLists, random: Random): { move: Move; delayMs: number } | null;
}

/**
 * A game as rooms and replays know it. This folder runs what all matches share: who is present,
 * rounds, clocks, the ranking and sudden death. Every view is an allow-list, built field by field.
 */
export interface MatchForm<
  State extends Match = Match,
  Move extends { readonly type: string } = { readonly type: string },
  Own extends Fact = Fact,
  Player = State["players"][number],
> {
  readonly id: string;
  /** The same game for one player, which says what it makes of a pack. */
  readonly alone: Game;
  readonly rules: RuleBook;
  readonly moves: z.ZodMiniType<Move>;
  /** For the game that is played for ratings: where a rated match differs from its default settings. */
  readonly rated?: Partial<Settings>;
  /** The rules of a match with these settings. */
  resolve(settings: Settings, table: { sides: number; packSize: number | null }): State["rules"];
  /** Whether several people can play on one device, as when all moves are open and come in turn. */
  sharesDevice?(rules: State["rules"]): boolean;
  start(match: Match<State["rules"], Contestant & Player>): State;
  enter(contestant: Contestant): Player;

  decide(
    match: State,
    player: Player,
    move: Move,
    on: number,
    context: MatchContext,
  ): Own[] | Refusal;
  /** What happens next without anyone asking. Null once regular play has run its course. */
  nextStep(match: State, context: MatchContext): (Own | MatchFact)[] | null;
  /** Ends a word that has no round, for the host. */
  endWord?(match: State): Own[];
  /** What is owed for the word in play when the host ends it. */
  settleWord?(match: State): Own[];
  /** Takes the word in play out of the match unseen, for the host. Empty where that cannot be done. */
  veto?(match: State): (Own | MatchFact)[];
  /** How long the match stands still after a word, while something is shown. */
  restMs?(match: State): number | null;
  /** Draws one more word, and returns its number too. */
  draw(match: State, context: MatchContext): [Own, number];
  canMove(match: State, player: Player): boolean;
  /** For a game of turns: whether the player has never had one, and so could make no move. */
  hadNoTurn?(match: State, player: Player): boolean;
  /** It gets every event, after the part that all matches share has been dealt with. */
  evolve(match: State, event: Timed<Own | MatchFact>): State;
  /** Deadlines other than the match's and the round's. */
  nextDeadline?(match: State): number | null;

  wordsOf(match: State): string[];
  /** In the order of their numbers. They are not masked, so no view may pass them on as they are. */
  playedWords(match: State): PlayedWord[];
  /** Of the words that are over for the player. */
  results(match: State, player: Player): WordResult[];
  /** What a game night can give the player an award for. */
  feats?(match: State, player: Player): Feat[];
  viewPlay(match: State, now: number): object | null;
  /** Those whom that view speaks of. In a hall, everyone is sent their names. */
  seatsInPlay?(match: State): Seat[];
  viewProgress(match: State, player: Player): Progress;
  viewBoards(match: State, player: Player): Boards;
  /** What only an owner who watches may know. */
  viewForHost?(match: State): object | null;
  /** Of a finished match: the part that all players share, and a way to show each of them. */
  viewReplay(
    match: State,
    viewer: Seat | null,
  ): { shared: { suddenDeathAt: number | null }; show(player: Player): { scores: PointsOnWord[] } };
  /** From the views that a person in its seat would get. Null while it has nothing to do. Without it, bots sit out. */
  botTurn?(view: MatchView, boards: Boards, seat: Seat): BotTurn<Move> | null;
}

export type MatchForms = readonly [MatchForm, ...MatchForm[]];

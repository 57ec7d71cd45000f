import type * as z from "zod/mini";
import type { Language } from "../languages/language.ts";
import type { WordLists } from "../words/files.ts";
import type { Entry, Pack } from "../words/pack.ts";
import type { Contestant, Fact, Match, MatchFact, Seat } from "./match.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";
import type { RuleBook, Settings } from "./rules.ts";
import type { Timed } from "./time.ts";
import type { MatchView } from "./view.ts";

export const BOT_LEVELS = ["easy", "medium", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface GameContext<Word = unknown> {
  readonly now: number;
  readonly random: Random;
  readonly lists: WordLists;
  /** What the game has made of the pack; null without one. */
  readonly pack: readonly Word[] | null;
  /** Words of earlier matches, which wait until the others have had their turn. */
  readonly history: readonly string[];
}

/** "missed" used up its tries; "unfinished" was ended by the clock, a rival or the host. */
export type BoardStatus = "open" | "solved" | "missed" | "unfinished";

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
export interface Score {
  readonly at: number;
  readonly points: number;
}

/** The same, with the number of the word on which it changed. */
export interface WordScore extends Score {
  readonly word: number;
}

/** A word of a match, as its list spells it. */
export interface PlayedWord {
  readonly text: string;
  readonly hint?: string;
  readonly category?: string;
}

/** How a player did on one word. One that they made no move on has none: it was not reached. */
export interface WordResult {
  readonly number: number;
  readonly found: boolean;
  /** In the unit of the game's results. */
  readonly effort: number;
  readonly wrong: readonly string[];
  /** What they played, as rows of tiles. */
  readonly rows: readonly {
    readonly guess: string;
    readonly marks: readonly ("correct" | "present" | "absent")[];
  }[];
}

/** A game as one pupil plays it: a match of one, that waits for their Next after each word. */
export interface HomeworkForm<Rules> {
  readonly rules: RuleBook;
  resolve(settings: Settings, fromPack: boolean): Omit<Rules, "words">;
  /** Built-in words, to be played as a pack would be. */
  draw(settings: Settings, lists: WordLists, random: Random): Entry[];
  /** Each word of `prepare`, as the results name it. */
  describe(word: unknown): PlayedWord;
}

/** A bot's next move. A new `key` overtakes the plan that it had. */
export interface BotTurn<Move> {
  readonly key: string;
  readonly wordNumber: number;
  plan(level: BotLevel, lists: WordLists, random: Random): { move: Move; delayMs: number } | null;
}

/**
 * A game as rooms and replays know it. The engine runs what all matches share: who is present,
 * rounds, clocks, the ranking and sudden death. Every view is an allow-list, built field by field.
 */
export interface Game<
  State extends Match = Match,
  Move extends { readonly type: string } = { readonly type: string },
  Own extends Fact = Fact,
  Player = State["players"][number],
> {
  readonly id: string;
  readonly rules: RuleBook;
  readonly moves: z.ZodMiniType<Move>;
  /** The distinct entries that suit the game, as it sets them. */
  prepare(pack: Pack): readonly unknown[];
  /** Two words of `prepare` are one if this is the same. */
  identify(word: unknown, language: Language): string;
  /** The rules of a match with these settings, or why there can be none. */
  resolve(
    settings: Settings,
    table: { sides: number; packSize: number | null },
  ): State["rules"] | Refusal;
  /** Whether several people can play on one device, as when all moves are open and come in turn. */
  sharesDevice?(rules: State["rules"]): boolean;
  start(match: Match<State["rules"], Contestant & Player>): State;
  enter(contestant: Contestant): Player;

  decide(
    match: State,
    player: Player,
    move: Move,
    on: number,
    context: GameContext,
  ): Own[] | Refusal;
  /** What happens next without anyone asking. Null once regular play has run its course. */
  nextStep(match: State, context: GameContext): (Own | MatchFact)[] | null;
  /** Ends a word that has no round, for the host. */
  endWord?(match: State): Own[];
  /** Draws one more word, and returns its number too. */
  draw(match: State, context: GameContext): [Own, number];
  canMove(match: State, player: Player): boolean;
  /** For a game of turns: whether the player has never had one, and so could make no move. */
  hadNoTurn?(match: State, player: Player): boolean;
  /** It gets every event, after the engine has dealt with its own part. */
  evolve(match: State, event: Timed<Own | MatchFact>): State;
  /** Deadlines other than the match's and the round's. */
  nextDeadline?(match: State): number | null;

  wordsOf(match: State): string[];
  readonly homework: HomeworkForm<State["rules"]>;
  readonly effort: "rows" | "mistakes";
  /** By number. It holds all the secrets. */
  playedWords(match: State): PlayedWord[];
  /** Of the words that are over for the player. */
  results(match: State, player: Player): WordResult[];
  viewPlay(match: State, now: number): object | null;
  /** Those whom that view speaks of. In a hall, everyone is sent their names. */
  seatsInPlay?(match: State): Seat[];
  viewProgress(match: State, player: Player): Progress;
  viewBoards(match: State, player: Player): Boards;
  /** Of a finished match: the part that all players share, and a way to show each of them. */
  viewReplay(
    match: State,
    viewer: Seat | null,
  ): { shared: { suddenDeathAt: number | null }; show(player: Player): { scores: WordScore[] } };
  /** From the views that a person in its seat would get. Null while it has nothing to do. */
  botTurn(view: MatchView, boards: Boards, seat: Seat): BotTurn<Move> | null;
}

export type Games = readonly [Game, ...Game[]];

export function gameOf(games: Games, id: string): Game {
  const game = games.find((other) => other.id === id);
  if (!game) throw new Error(`There is no game "${id}".`);
  return game;
}

import type * as z from "zod/mini";
import type { Random } from "../base/random.ts";
import type { Refusal } from "../base/refusal.ts";
import type { Timed } from "../base/time.ts";
import type { Language } from "../languages/language.ts";
import type { ReadWordFile, WordLists } from "../words/files.ts";
import type { Entry, Pack } from "../words/pack.ts";
import type { ChallengeForm, DailyForm, HomeworkForm, PracticeForm } from "./forms.ts";
import type { PlayedWord, WordResult } from "./result.ts";
import type { RunRules, RunState } from "./run.ts";

/** "missed" used up its tries; "unfinished" was ended by the clock, a rival or the host. */
export type BoardStatus = "open" | "solved" | "missed" | "unfinished";

/** One player's play of one word. A game adds its own fields. */
export interface AnyBoard {
  /** Which of the run's words it is for, from 0. */
  readonly number: number;
  readonly status: BoardStatus;
  /** Where a missed word has come back: the number of its first board, which is the one that counts. */
  readonly repeats?: number;
}

/** A move, or a fact that follows from one. */
export interface Typed {
  readonly type: string;
}

/** The built-in words that a run needs, of its own language. */
export type RunLists = Partial<Pick<WordLists, "lexicons" | "easy">>;

export interface WordSource<Word = object> {
  /** A word that this run has not had, for as long as one is left. Null once a pack is used up. */
  draw(had: readonly Word[]): Word | null;
  /** Where a list can change under a run: the word as it is now, or null if it was dropped. */
  current?(word: Word): Word | null;
  /** For a game whose tries have to be real words. */
  accepts?(text: string): boolean;
}

export interface RunContext<Word = object> {
  readonly now: number;
  readonly random: Random;
  readonly words: WordSource<Word>;
}

/**
 * The rules for one player: all that it takes to play a run. `run.ts` deals the words, keeps the
 * clock and ends the run, and asks the game what a move does.
 */
export interface PlayForm<
  Rules extends RunRules = RunRules,
  Word extends object = object,
  Board extends AnyBoard = AnyBoard,
  Move extends Typed = Typed,
  Fact extends Typed = Typed,
  View extends AnyBoard = AnyBoard,
> {
  readonly id: string;
  /** It has no built-in words. */
  readonly needsPack?: true;
  /** For a game that brings words back: the next word, or null to end the run. */
  deal?(run: RunState<Rules, Word, Board>, words: WordSource<Word>): Word | null;
  open(number: number, word: Word, rules: Rules, at: number): Board;
  decide(
    run: RunState<Rules, Word, Board>,
    move: Move,
    context: RunContext<Word>,
  ): Fact[] | Refusal;
  /** It is called for each board that is open. */
  evolve(board: Board, event: Timed<Fact>, rules: Rules): Board;
  /** An allow-list, built field by field. */
  view(board: Board, run: RunState<Rules, Word, Board>, showMissed: boolean): View;
}

/**
 * A game, as every mode knows it. A match is apart from this (`match/form.ts`), so that a game needs
 * none, and a page never loads one.
 */
export interface Game<
  Rules extends RunRules = RunRules,
  Word extends object = object,
  Board extends AnyBoard = AnyBoard,
  Move extends Typed = Typed,
  Fact extends Typed = Typed,
  View extends AnyBoard = AnyBoard,
> extends PlayForm<Rules, Word, Board, Move, Fact, View> {
  readonly schemas: {
    readonly rules: z.ZodMiniType<Rules>;
    readonly word: z.ZodMiniType<Word>;
    readonly move: z.ZodMiniType<Move>;
    readonly fact: z.ZodMiniType<Fact>;
    /** The rules and boards that a browser keeps of a match, if the game has one. */
    readonly keptMatch?: z.ZodMiniType;
  };
  suits(entry: Entry, language: Language): boolean;
  /** One for each entry that suits the game, as it sets them. */
  prepare(pack: Pack): Word[];
  /** Two words are one if this is the same. */
  identify(word: Word, language: Language): string;
  describe(word: Word): PlayedWord;
  loadLists?(read: ReadWordFile, rules: Rules, pack: readonly Word[] | null): Promise<RunLists>;
  /** Draws from a pack's words, or without a pack from the lists. */
  source(
    rules: Rules,
    lists: RunLists,
    pack: readonly Word[] | null,
    random: Random,
  ): WordSource<Word>;
  /** Null if the player made no move on the board. */
  result(board: Board): WordResult | null;
  /** What a result's effort counts. */
  readonly effort: "rows" | "mistakes" | "tries";
  readonly homework: HomeworkForm<Rules, Word>;
  readonly challenge?: ChallengeForm<Rules, Word, Board>;
  readonly daily?: DailyForm<Rules, Word, Board, Move>;
  readonly practice?: PracticeForm<Rules>;
}

export function gameOf<Each extends { readonly id: string }>(
  games: readonly Each[],
  id: string,
): Each {
  const game = games.find((other) => other.id === id);
  if (!game) throw new Error(`There is no game "${id}".`);
  return game;
}

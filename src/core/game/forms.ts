// What a game tells each mode about itself.

import type * as z from "zod/mini";
import type { CalendarDate } from "../base/dates.ts";
import type { Random } from "../base/random.ts";
import type { Language } from "../languages/language.ts";
import type { ReadWordFile, WordLists } from "../words/files.ts";
import type { Entry } from "../words/pack.ts";
import type { RunLists } from "./game.ts";
import type { Mark } from "./marks.ts";
import type { WordResult } from "./result.ts";
import type { RuleBook, Settings } from "./rules.ts";
import type { RunRules, RunState } from "./run.ts";
import type { Score } from "./schemas.ts";

export interface HomeworkForm<Rules, Word> {
  /** What a teacher can set. */
  readonly rules: RuleBook;
  /** Those that she can set for one pupil, at any time. They change what is shown, and nothing else. */
  readonly forOnePupil?: readonly string[];
  resolve(settings: Settings, fromPack: boolean): Omit<Rules, "language" | "words">;
  /** The same tries, marked against the word as the teacher has corrected it. */
  remark(result: WordResult, word: Word, rules: Rules): WordResult;
  /** Built-in words, to be played as a pack would be. */
  draw?(settings: Settings, lists: WordLists, random: Random): Entry[];
}

/** A ghost is what a friend sees of the sender's play. It must not give a word away. */
export interface ChallengeForm<Rules, Word, Board, Ghost = unknown> {
  readonly ghost: z.ZodMiniType<Ghost>;
  trace(run: RunState<Rules, Word, Board>): Ghost;
  /** `boards` is how many were played at once. */
  score(ghost: Ghost, boards?: number): Score;
  /** For each part of a score: 1 if more is better, and -1 if less is. */
  readonly better: Score;
  /** The friend's rules, from the sender's. */
  rules(rules: Rules, ghost: Ghost): Rules;
  /** A link can hold anything. */
  isPlayable(word: Word, language: Language): boolean;
}

/** All that it takes to play a run again. */
export interface Setup<Rules = RunRules, Word = object> {
  readonly rules: Rules;
  readonly words: readonly Word[];
}

interface DailyWish {
  readonly language: Language;
  readonly date: CalendarDate;
  readonly boards: number;
  readonly hardMode?: boolean;
}

/** A finished daily, as a league counts and shows it. */
export interface DailyMark {
  /** From these alone, the server can play it again. */
  readonly tries: readonly string[];
  readonly points: number;
  /** By board, row and tile. */
  readonly marks: readonly (readonly (readonly Mark[])[])[];
}

export interface DailyForm<Rules, Word, Board, Move> {
  /** There is a puzzle for each of these numbers of boards. */
  readonly boards: readonly number[];
  /** It reads the built-in words too, unless it is given them. */
  set(read: ReadWordFile, wish: DailyWish, lists?: RunLists): Promise<Setup<Rules, Word>>;
  /** False if no schedule need be read to see that this is no daily. */
  mayHaveSet(setup: Setup<Rules, Word>): boolean;
  /** What a player with these tries did next. */
  nextMove(run: RunState<Rules, Word, Board>, tries: readonly string[]): Move;
  mark(run: RunState<Rules, Word, Board>): DailyMark;
}

export interface PracticeForm<Rules> {
  /** `chosen` is what the player has set for the pack. */
  rules(chosen: Partial<Settings>): Omit<Rules, "language" | "words" | "countdownMs">;
  /** 1 for easy, 2 for good, more for hard, and null for a miss. */
  grade(result: WordResult): number | null;
}

// An attempt's events stay as they were played. The teacher's corrections are laid over them here.

import type { Game, WordSource } from "../../game/game.ts";
import type { PlayedWord, WordResult } from "../../game/result.ts";
import { countedBoards, resultsOf } from "../../game/result.ts";
import { isOpenBoard, type RunRules, type RunState } from "../../game/run.ts";
import { type RunView, viewRun } from "../../game/view.ts";
import { type Entry, idOf } from "../../words/pack.ts";
import { type Answered, type Attempt, runTimeOf } from "./attempt.ts";
import { countDropped, type Homework, type Pupil } from "./homework.ts";

export interface MarkScheme {
  readonly game: Game;
  readonly rules: RunRules;
  /** By id: the word as the game now sets it, or null if it was dropped. */
  readonly corrected: ReadonlyMap<string, object | null>;
}

export function withCorrections(entries: readonly Entry[], { corrections }: Homework): Entry[] {
  return entries.flatMap((entry) =>
    corrections.has(idOf(entry)) ? (corrections.get(idOf(entry)) ?? []) : entry,
  );
}

/** It keeps its id. What its author had said about the old text goes with that text. */
export function correctEntry(entry: Entry, typed: { text: string; hint: string }): Entry {
  const [text, hint] = [typed.text, typed.hint].map((each) =>
    each.replace(/\s+/g, " ").trim().normalize("NFC"),
  ) as [string, string];
  const kept = text === entry.text ? entry : { category: entry.category };
  return { ...kept, id: idOf(entry), text, hint: hint || undefined };
}

function currentWord({ game, corrected }: MarkScheme, word: object): object | null {
  const now = corrected.size > 0 ? corrected.get(idOf(game.describe(word))) : undefined;
  return now === undefined ? word : now;
}

export function withCurrentWords(source: WordSource, scheme: MarkScheme): WordSource {
  return { ...source, current: (word) => currentWord(scheme, word) };
}

function boardsThatCount(scheme: MarkScheme, { boards, words }: RunState): RunState["boards"] {
  return countedBoards(boards).filter(({ number }) => currentWord(scheme, words[number] as object));
}

/** Every word has been played once, or the time is up. */
export function isDone(scheme: MarkScheme, { run, recorded }: Attempt): boolean {
  if (!run) return recorded !== undefined;
  const boards = boardsThatCount(scheme, run);
  const words = (run.rules.words ?? 0) - countDropped(scheme.corrected);
  return run.end !== null || (boards.length === words && !boards.some(isOpenBoard));
}

function answersOf({ game, rules, corrected }: MarkScheme, { run, recorded }: Attempt): Answered[] {
  const played = run
    ? resultsOf(game, run).map((result) => ({
        ...result,
        word: game.describe(run.words[result.number] as object),
      }))
    : (recorded ?? []);
  return played.flatMap((answered) => {
    const word = corrected.get(idOf(answered.word));
    if (!word) return word === null ? [] : answered;
    return { ...game.homework.remark(answered, word, rules), word: game.describe(word) };
  });
}

/** In the order of play. Of several entries of one child, the one that was begun first has the first try. */
export function markAttempts(scheme: MarkScheme, attempts: readonly Attempt[]): Answered[] {
  const all = attempts
    .toSorted((one, other) => one.begunAt - other.begunAt)
    .flatMap((attempt) => answersOf(scheme, attempt));
  if (attempts.length === 1) return all;
  const firsts = new Map<string, Answered>();
  for (const each of all) if (!firsts.has(idOf(each.word))) firsts.set(idOf(each.word), each);
  return [...firsts.values()].map((each, number) => ({ ...each, number }));
}

/** What a pupil may know of their own attempt. */
export interface AttemptView {
  /** With just the word in play. Null once it is over or closed. */
  readonly run: RunView | null;
  /** How many of the words have come up. */
  readonly reached: number;
  /** From then on. A word that was missed is null if the teacher does not show answers. */
  readonly results: readonly (WordResult & { readonly word: PlayedWord | null })[] | null;
}

export function viewAttempt(
  scheme: MarkScheme,
  [attempt, ...merged]: readonly [Attempt, ...Attempt[]],
  wallNow: number,
  { closed, rules: own }: { closed: boolean; rules?: Pupil["rules"] },
): AttemptView {
  const { run } = attempt;
  const reached = run ? boardsThatCount(scheme, run).length : 0;
  if (run && !run.end && !closed) {
    const viewer = { now: runTimeOf(attempt, wallNow), showMissed: false, latest: 1 };
    const adapted = { ...run, rules: { ...run.rules, ...own } };
    // The word in play may be one that was dropped.
    return {
      run: viewRun(scheme.game, adapted, viewer),
      reached: Math.max(1, reached),
      results: null,
    };
  }
  const results = markAttempts(scheme, [attempt, ...merged]).map((result) =>
    result.found || scheme.rules.showMissed ? result : { ...result, word: null },
  );
  return { run: null, reached, results };
}

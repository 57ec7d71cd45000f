import {
  isDue,
  isRefusal,
  type Refusal,
  refuse,
  remainingMs,
  stamp,
  type Timed,
  withConsequences,
} from "../game.ts";
import type { Row } from "../marks.ts";
import type { Secret, WordSource } from "../words/source.ts";
import {
  addRow,
  type Board,
  type BoardRules,
  type BoardView,
  closeBoard,
  countSolved,
  type GuessRefusal,
  judgeGuess,
  openBoard,
  secretOf,
  viewBoard,
  withLast,
} from "./board.ts";

export const SOLO_ROWS = 5;

export interface SoloRules extends BoardRules {
  readonly length: number;
  readonly countdownMs: number | null;
  /** The run ends after this many words: one for a daily game, all of them for a pack. */
  readonly words: number | null;
}

type SoloFact =
  | ({ readonly type: "word-drawn" } & Secret)
  | { readonly type: "clock-started" }
  | ({ readonly type: "guessed" } & Row)
  | { readonly type: "ended"; readonly cause: "time" | "words" | "player" };

export type SoloEvent = Timed<SoloFact>;

export type SoloCommand =
  | { readonly type: "tick" }
  | { readonly type: "start-clock" }
  | { readonly type: "guess"; readonly number: number; readonly guess: string }
  | { readonly type: "finish" };

export type SoloRefusal = GuessRefusal | Refusal<"game-over" | "word-over">;

export interface SoloContext {
  readonly now: number;
  readonly words: WordSource;
}

export interface Solo {
  readonly rules: SoloRules;
  readonly words: readonly Secret[];
  readonly boards: readonly Board[];
  readonly startedAt: number | null;
  readonly end: Timed<{ readonly cause: "time" | "words" | "player" }> | null;
}

export interface SoloView {
  readonly boards: readonly BoardView[];
  readonly points: number;
  readonly started: boolean;
  readonly remainingMs: number | null;
  readonly endedBy: "time" | "words" | "player" | null;
}

/** A run with no word yet; the first tick draws one. */
export function startSolo(rules: SoloRules): Solo {
  return { rules, words: [], boards: [], startedAt: null, end: null };
}

export function nextDeadline({ rules, startedAt, end }: Solo): number | null {
  return end || startedAt === null || rules.countdownMs === null
    ? null
    : startedAt + rules.countdownMs;
}

export function decide(
  solo: Solo,
  command: SoloCommand,
  context: SoloContext,
): SoloEvent[] | SoloRefusal {
  const facts = command.type === "tick" ? [] : factsOf(solo, command, context);
  if (isRefusal(facts)) return facts;
  return withConsequences(solo, stamp(facts, context.now), evolve, (state) =>
    nextStep(state, context),
  );
}

function factsOf(solo: Solo, command: SoloCommand, context: SoloContext): SoloFact[] | SoloRefusal {
  if (solo.end || isDue(nextDeadline(solo), context.now)) return refuse("game-over");
  if (command.type === "finish") return [{ type: "ended", cause: "player" }];
  const start: SoloFact[] = solo.startedAt === null ? [{ type: "clock-started" }] : [];
  if (command.type !== "guess") return start;
  const board = solo.boards.at(-1);
  if (board?.number !== command.number) return refuse("word-over");
  const secret = secretOf(solo.words, board);
  const row = judgeGuess(board, secret, command.guess, solo.rules, context.words);
  return isRefusal(row) ? row : [...start, { type: "guessed", ...row }];
}

function nextStep(solo: Solo, { now, words }: SoloContext): SoloEvent[] {
  const deadline = nextDeadline(solo);
  if (deadline !== null && deadline <= now) return [{ type: "ended", cause: "time", at: deadline }];
  if (solo.end || solo.boards.at(-1)?.status === "open") return [];
  if (solo.words.length === solo.rules.words) return [{ type: "ended", cause: "words", at: now }];
  return [{ type: "word-drawn", ...words.draw(solo.words), at: now }];
}

export function evolve(solo: Solo, event: SoloEvent): Solo {
  switch (event.type) {
    case "word-drawn": {
      const boards = [...solo.boards, openBoard(solo.words.length, event.at)];
      return { ...solo, boards, words: [...solo.words, { word: event.word, hint: event.hint }] };
    }
    case "clock-started":
      return { ...solo, startedAt: event.at };
    case "guessed": {
      const row = { guess: event.guess, marks: event.marks, at: event.at };
      return { ...solo, boards: withLast(solo.boards, (board) => addRow(board, row, SOLO_ROWS)) };
    }
    case "ended": {
      const end = { cause: event.cause, at: event.at };
      return { ...solo, boards: withLast(solo.boards, closeBoard), end };
    }
  }
}

export function timeLeft({ rules, startedAt, end }: Solo, now: number): number | null {
  const elapsed = startedAt === null ? 0 : Math.max(0, (end?.at ?? now) - startedAt);
  return remainingMs(rules.countdownMs, elapsed);
}

export function view(solo: Solo, viewer: { now: number; showMissed: boolean }): SoloView {
  const { rules, startedAt, end } = solo;
  return {
    boards: solo.boards.map((board) => viewBoard(board, solo.words, rules, viewer.showMissed)),
    points: countSolved(solo.boards),
    started: startedAt !== null,
    remainingMs: timeLeft(solo, viewer.now),
    endedBy: end?.cause ?? null,
  };
}

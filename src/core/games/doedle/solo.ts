import type { Refusal } from "../../engine/refusal.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { isDue, remainingMs, stamp, type Timed, withConsequences } from "../../engine/time.ts";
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
  skipBoard,
  viewBoard,
} from "./board.ts";
import type { Row } from "./marks.ts";
import type { Secret, WordSource } from "./source.ts";
import { secretIn } from "./source.ts";

/** For new games. Each game stores its own. */
export const SOLO_ROWS = 5;
/** By the number of boards that a guess goes to. */
export const ROWS_FOR_BOARDS = { 1: SOLO_ROWS, 2: 7, 4: 9 } as const;
export type BoardCount = keyof typeof ROWS_FOR_BOARDS;

/** From an address, where anything but 2 and 4 means one. */
export function boardCountOf(text: string | undefined): BoardCount {
  return text === "2" ? 2 : text === "4" ? 4 : 1;
}

export interface SoloRules extends BoardRules {
  readonly length: number;
  /** Absent in games of the first release, which had five. */
  readonly rows?: number;
  /** How many words are in play at once. Absent for one. */
  readonly boards?: 2 | 4;
  readonly easy?: boolean;
  readonly skip?: boolean;
  readonly countdownMs: number | null;
  /** The run ends after this many words: one for a daily game, all of them for a pack. */
  readonly words: number | null;
}

type SoloFact =
  | ({ readonly type: "word-drawn" } & Secret)
  | { readonly type: "clock-started" | "skipped" }
  /** With several boards there is one for each open board, with its number. */
  | ({ readonly type: "guessed"; readonly number?: number } & Row)
  | { readonly type: "ended"; readonly cause: "time" | "words" | "player" };

export type SoloEvent = Timed<SoloFact>;

export type SoloCommand =
  | { readonly type: "tick" }
  | { readonly type: "start-clock" }
  | { readonly type: "guess"; readonly number: number; readonly guess: string }
  | { readonly type: "skip"; readonly number: number }
  | { readonly type: "finish" };

export type SoloRefusal = GuessRefusal | Refusal<"game-over" | "word-over">;

export interface SoloContext {
  readonly now: number;
  readonly words: WordSource;
}

export interface Solo {
  readonly rules: SoloRules & { readonly rows: number };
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
  return {
    rules: { ...rules, rows: rules.rows ?? 5 },
    words: [],
    boards: [],
    startedAt: null,
    end: null,
  };
}

/** The run is over after one board, or one set of them. */
export function isOnePuzzle({ words, boards }: SoloRules): boolean {
  return words === (boards ?? 1);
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
  if (command.type !== "guess" && command.type !== "skip") return start;
  if (solo.boards.at(-1)?.number !== command.number) return refuse("word-over");
  if (command.type === "skip") return solo.rules.skip ? [...start, { type: "skipped" }] : [];
  const facts = start;
  for (const board of solo.boards.filter(isOpen)) {
    const secret = secretOf(solo.words, board);
    const row = judgeGuess(board, secret, command.guess, solo.rules, context.words);
    if (isRefusal(row)) return row;
    facts.push({ type: "guessed", ...row, ...(solo.rules.boards && { number: board.number }) });
  }
  return facts;
}

const isOpen = ({ status }: Board): boolean => status === "open";

function nextStep(solo: Solo, { now, words }: SoloContext): SoloEvent[] {
  const deadline = nextDeadline(solo);
  if (deadline !== null && deadline <= now) return [{ type: "ended", cause: "time", at: deadline }];
  const isDealt = solo.boards.length % (solo.rules.boards ?? 1) === 0;
  if (solo.end || (isDealt && solo.boards.some(isOpen))) return [];
  const secret = solo.words.length === solo.rules.words ? null : words.draw(solo.words);
  return [
    secret
      ? { type: "word-drawn", ...secret, at: now }
      : { type: "ended", cause: "words", at: now },
  ];
}

export function evolve(solo: Solo, event: SoloEvent): Solo {
  const withOpen = (change: (board: Board) => Board): Board[] =>
    solo.boards.map((board) => (isOpen(board) ? change(board) : board));
  switch (event.type) {
    case "word-drawn": {
      const boards = [...solo.boards, openBoard(solo.words.length, event.at)];
      return { ...solo, boards, words: [...solo.words, secretIn(event)] };
    }
    case "clock-started":
      return { ...solo, startedAt: event.at };
    case "skipped":
      return { ...solo, boards: withOpen(skipBoard) };
    case "guessed": {
      const row = { guess: event.guess, marks: event.marks, at: event.at };
      return {
        ...solo,
        boards: withOpen((board) =>
          (event.number ?? board.number) === board.number
            ? addRow(board, row, solo.rules.rows)
            : board,
        ),
      };
    }
    case "ended": {
      const end = { cause: event.cause, at: event.at };
      return { ...solo, boards: withOpen(closeBoard), end };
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

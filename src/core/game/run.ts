import type { Refusal } from "../base/refusal.ts";
import { isRefusal, refuse } from "../base/refusal.ts";
import type { Timed } from "../base/time.ts";
import { isDue, stamp, withConsequences } from "../base/time.ts";
import type { Language } from "../languages/language.ts";
import type { AnyBoard, BoardStatus, PlayForm, RunContext, Typed } from "./game.ts";

/**
 * What every game's rules hold. They are stored with the run, so it never reads a constant.
 * The player is sent all of them, so none may be a secret.
 */
export interface RunRules {
  readonly language: Language;
  readonly countdownMs: number | null;
  /** The run ends after this many words: one for a daily game, all of them for a pack. */
  readonly words: number | null;
  /** How many words are in play at once. Absent for one. */
  readonly boards?: number;
  /** After each word the clock stands still until the player asks for the next. */
  readonly waitsForNext?: boolean;
  /** Where a run leaves one of these two out, it follows the player's own setting. */
  readonly showMissed?: boolean;
  readonly showHints?: boolean;
  /** Homework shows its words before the attempt begins. */
  readonly study?: boolean;
  /** Stats and sharing tell runs apart by these three, in a game that has them. */
  readonly length?: number;
  readonly easy?: boolean;
  readonly hardMode?: boolean;
}

export type EndCause = "time" | "words" | "player";

/** The facts that all games share. The fields of a drawn word stand beside its `type`. */
type RunFact =
  | { readonly type: "word-drawn" | "clock-started" | "held" | "released" }
  | { readonly type: "ended"; readonly cause: EndCause };
export type RunEvent = Timed<Typed>;

/** With the number of its word, a command that comes late cannot land on the next. */
export type RunCommand =
  | { readonly type: "tick" | "start-clock" | "finish" }
  | { readonly type: "next"; readonly wordNumber: number }
  | { readonly type: "move"; readonly wordNumber: number; readonly move: Typed };

export interface RunState<Rules = RunRules, Word = object, Board = AnyBoard> {
  readonly rules: Rules;
  readonly words: readonly Word[];
  readonly boards: readonly Board[];
  /** How many events have made this state. */
  readonly step: number;
  readonly startedAt: number | null;
  /** Since when it has been waiting for Next, and "released" from then until the next word. */
  readonly held: number | "released" | null;
  /** How long the clock has stood still for that. */
  readonly heldMs: number;
  readonly end: { readonly cause: EndCause; readonly at: number } | null;
}

/** A run with no word yet; the first tick draws one. */
export function startRun<Rules>(rules: Rules): RunState<Rules, never, never> {
  const clock = { startedAt: null, held: null, heldMs: 0, end: null };
  return { rules, words: [], boards: [], step: 0, ...clock };
}

export function isOpenBoard({ status }: AnyBoard): boolean {
  return status === "open";
}

export function countSolved(boards: readonly { readonly status: BoardStatus }[]): number {
  return boards.filter(({ status }) => status === "solved").length;
}

/** The run is over after one board, or one set of them. */
export function isOnePuzzle({ words, boards = 1 }: RunRules): boolean {
  return words === boards;
}

/** A puzzle is won with all its words, and a longer run with any. */
export function isWon({ rules, boards }: Pick<RunState, "rules" | "boards">): boolean {
  return countSolved(boards) >= (isOnePuzzle(rules) ? boards.length : 1);
}

export function isWaiting({ held }: RunState): boolean {
  return typeof held === "number";
}

export function runDeadline(run: RunState): number | null {
  const { rules, startedAt, heldMs, end } = run;
  return end || startedAt === null || rules.countdownMs === null || isWaiting(run)
    ? null
    : startedAt + heldMs + rules.countdownMs;
}

export function decideRun(
  game: PlayForm,
  run: RunState,
  command: RunCommand,
  context: RunContext,
): RunEvent[] | Refusal {
  const facts = command.type === "tick" ? [] : factsOf(game, run, command, context);
  if (isRefusal(facts)) return facts;
  return withConsequences(
    run,
    stamp(facts, context.now),
    (state, event) => evolveRun(game, state, event),
    (state) => nextStep(game, state, context),
  );
}

function factsOf(
  game: PlayForm,
  run: RunState,
  command: RunCommand,
  context: RunContext,
): (RunFact | Typed)[] | Refusal {
  const last = run.boards.at(-1)?.number;
  if (command.type === "next")
    return isWaiting(run) && command.wordNumber === last ? [{ type: "released" }] : [];
  if (run.end || isDue(runDeadline(run), context.now)) return refuse("game-over");
  if (command.type === "finish") return [{ type: "ended", cause: "player" }];
  const start = run.startedAt === null ? [{ type: "clock-started" }] : [];
  if (command.type !== "move") return start;
  if (command.wordNumber !== last || isWaiting(run)) return refuse("word-over");
  const facts = game.decide(run, command.move, context);
  return isRefusal(facts) ? facts : [...start, ...facts];
}

/** What has to happen next without anyone asking. Empty when the run is at rest. */
function nextStep(game: PlayForm, run: RunState, { now: at, words }: RunContext): Timed<RunFact>[] {
  const { rules, boards } = run;
  const deadline = runDeadline(run);
  if (deadline !== null && deadline <= at) return [{ type: "ended", cause: "time", at: deadline }];
  const isDealt = boards.length % (rules.boards ?? 1) === 0;
  if (run.end || isWaiting(run) || (isDealt && boards.some(isOpenBoard))) return [];
  // The last word waits too, so that its ending can be read like the others'.
  if (rules.waitsForNext && boards.length > 0 && !run.held) return [{ type: "held", at }];
  const word = game.deal
    ? game.deal(run, words)
    : boards.length !== rules.words && words.draw(run.words);
  return [word ? { type: "word-drawn", ...word, at } : { type: "ended", cause: "words", at }];
}

export function evolveRun(game: PlayForm, before: RunState, runEvent: RunEvent): RunState {
  const event = runEvent as Timed<RunFact>;
  const run = { ...before, step: before.step + 1 };
  // Only the latest boards can be open, and homework has hundreds before them.
  const withOpen = (change: (board: AnyBoard) => AnyBoard): AnyBoard[] => {
    const latest = run.boards.slice(-(run.rules.boards ?? 1));
    const changed = latest.map((board) => (isOpenBoard(board) ? change(board) : board));
    return run.boards.toSpliced(-latest.length, latest.length, ...changed);
  };
  switch (event.type) {
    case "word-drawn": {
      const { type, at, ...word } = event;
      const board = game.open(run.words.length, word, run.rules, at);
      return { ...run, held: null, words: [...run.words, word], boards: [...run.boards, board] };
    }
    case "clock-started":
      return { ...run, startedAt: event.at };
    case "held":
      return { ...run, held: event.at };
    case "released":
      return { ...run, held: "released", heldMs: run.heldMs + event.at - Number(run.held) };
    case "ended": {
      const boards = withOpen((board) => ({ ...board, status: "unfinished" }));
      return { ...run, boards, end: { cause: event.cause, at: event.at } };
    }
    default:
      return { ...run, boards: withOpen((board) => game.evolve(board, event, run.rules)) };
  }
}

export function foldRun<Rules extends RunRules, Word extends object, Board extends AnyBoard>(
  game: PlayForm<Rules, Word, Board>,
  { rules, events }: { readonly rules: RunRules; readonly events: readonly RunEvent[] },
): RunState<Rules, Word, Board> {
  const run = events.reduce<RunState>(
    (state, event) => evolveRun(game, state, event),
    startRun(rules),
  );
  return run as RunState<Rules, Word, Board>;
}

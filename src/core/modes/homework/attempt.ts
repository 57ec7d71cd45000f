import type { Refusal } from "../../base/refusal.ts";
import { isRefusal, refuse } from "../../base/refusal.ts";
import type { Game, RunContext } from "../../game/game.ts";
import { gameOf } from "../../game/game.ts";
import type { PlayedWord, WordResult } from "../../game/result.ts";
import { countedBoards, resultsOf } from "../../game/result.ts";
import type { RunCommand, RunEvent, RunState } from "../../game/run.ts";
import { decideRun, evolveRun, isOpenBoard, runDeadline, startRun } from "../../game/run.ts";
import type { RunView } from "../../game/view.ts";
import { viewRun } from "../../game/view.ts";
import { GAMES } from "../../games/list.ts";
import type { PupilCommand } from "./commands.ts";
import type { Pupil, Task } from "./homework.ts";

const MOVES_KEPT = 20;

/** One pupil's way through the words: a run on the server, which waits for their Next after each. */
export interface Attempt {
  readonly game: string;
  readonly run: RunState | null;
  /** The run's time is the wall clock's less this. */
  readonly begunAt: number;
  /** In the run's time: the last event, and the last move that counts. */
  readonly at: number;
  readonly movedAt: number | null;
  /** The ids of the latest moves, by which a retry is recognised. */
  readonly moves: readonly string[];
}

export const NOT_BEGUN: Attempt = {
  game: "",
  run: null,
  begunAt: 0,
  at: 0,
  movedAt: null,
  moves: [],
};

interface Begun extends Pick<Task, "game" | "rules"> {
  readonly type: "begun";
  readonly wallAt: number;
}

/** The first event of a move bears its id. */
export type AttemptEvent = Begun | (RunEvent & { readonly id?: string });

/** "look" only settles a countdown that has run out. Any other begins the attempt, unless it has a study page. */
export type AttemptCommand = PupilCommand | { readonly type: "look" };

export function evolveAttempt(attempt: Attempt, event: AttemptEvent): Attempt {
  if ("wallAt" in event) {
    const run = { ...startRun({ ...event.rules, waitsForNext: true }), startedAt: 0 };
    return { ...NOT_BEGUN, game: event.game, run, begunAt: event.wallAt };
  }
  if (!attempt.run) return attempt;
  const { id, ...own } = event;
  const run = evolveRun(gameOf(GAMES, attempt.game), attempt.run, own);
  const isRepeat = attempt.run.boards.at(-1)?.repeats !== undefined;
  const movedAt = isRepeat ? attempt.movedAt : event.at;
  const moved = id && { movedAt, moves: [id, ...attempt.moves.slice(0, MOVES_KEPT)] };
  return { ...attempt, ...moved, run, at: event.at };
}

/** The processes of a cluster may disagree on the time, and an attempt's must never go back. */
function runTimeOf({ begunAt, at }: Attempt, wallNow: number): number {
  return Math.max(at, wallNow - begunAt);
}

/** On the wall clock. */
export function attemptDeadline({ run, begunAt }: Attempt): number | null {
  const deadline = run && runDeadline(run);
  return deadline === null ? null : begunAt + deadline;
}

/** `context.now` is the wall clock. A refused move may still bring the end of a countdown. */
export function decideAttempt(
  { game: id, rules }: Task,
  attempt: Attempt,
  command: AttemptCommand,
  context: RunContext,
): { events: AttemptEvent[]; refusal: Refusal | null } {
  const game = gameOf(GAMES, id);
  const decide = (from: Attempt, sent: RunCommand): RunEvent[] | Refusal =>
    from.run
      ? decideRun(game, from.run, sent, { ...context, now: runTimeOf(from, context.now) })
      : [];
  const tick = (from: Attempt): RunEvent[] => decide(from, { type: "tick" }) as RunEvent[];

  if (!attempt.run && command.type !== "look") {
    // After a reset, a move that was meant for the attempt before must not land on this one.
    const refusal = command.type === "move" ? refuse("work-reset") : null;
    if (rules.study && command.type !== "begin") return { events: [], refusal };
    const begun = { type: "begun", game: id, rules, wallAt: context.now } as const;
    return { events: [begun, ...tick(evolveAttempt(attempt, begun))], refusal };
  }
  if (command.type === "next")
    return { events: decide(attempt, command) as RunEvent[], refusal: null };
  if (command.type !== "move" || attempt.moves.includes(command.id))
    return { events: tick(attempt), refusal: null };
  const { data: move } = game.schemas.move.safeParse(command.move);
  const events = move ? decide(attempt, { ...command, move }) : refuse("bad-request");
  if (isRefusal(events)) return { events: tick(attempt), refusal: events };
  const named = events.map((event, at) => (at === 0 ? { ...event, id: command.id } : event));
  return { events: named, refusal: null };
}

/** Every word has been played once, or the time is up. */
export function isDone({ run }: Attempt): boolean {
  if (!run) return false;
  const boards = countedBoards(run.boards);
  return run.end !== null || (boards.length === run.rules.words && !boards.some(isOpenBoard));
}

export function isLate(
  { begunAt, movedAt }: Pick<Attempt, "begunAt" | "movedAt">,
  dueAt: number,
): boolean {
  return movedAt !== null && begunAt + movedAt > dueAt;
}

export function resultsOfAttempt(
  game: Game,
  { run }: Attempt,
): (WordResult & { word: PlayedWord })[] {
  return (run ? resultsOf(game, run) : []).map((result) => ({
    ...result,
    word: game.describe(run?.words[result.number] as object),
  }));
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
  game: Game,
  attempt: Attempt,
  wallNow: number,
  { closed, rules: own }: { closed: boolean; rules?: Pupil["rules"] },
): AttemptView {
  const { run } = attempt;
  const reached = countedBoards(run?.boards ?? []).length;
  if (run && !run.end && !closed) {
    const viewer = { now: runTimeOf(attempt, wallNow), showMissed: false, latest: 1 };
    const adapted = { ...run, rules: { ...run.rules, ...own } };
    return { run: viewRun(game, adapted, viewer), reached, results: null };
  }
  const results = resultsOfAttempt(game, attempt).map((result) =>
    result.found || run?.rules.showMissed ? result : { ...result, word: null },
  );
  return { run: null, reached, results };
}

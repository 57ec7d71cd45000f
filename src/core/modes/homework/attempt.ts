import type { Refusal } from "../../base/refusal.ts";
import { isRefusal, refuse } from "../../base/refusal.ts";
import type { RunContext } from "../../game/game.ts";
import { gameOf } from "../../game/game.ts";
import type { PlayedWord, WordResult } from "../../game/result.ts";
import type { RunCommand, RunEvent, RunState } from "../../game/run.ts";
import { decideRun, evolveRun, runDeadline, startRun } from "../../game/run.ts";
import { GAMES } from "../../games/list.ts";
import type { PupilCommand } from "./commands.ts";
import type { Task } from "./homework.ts";

const MOVES_KEPT = 20;

export interface Answered extends WordResult {
  readonly word: PlayedWord;
}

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
  /** In the record of a lesson, these take the place of a run. */
  readonly recorded?: readonly Answered[];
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

interface Recorded {
  readonly type: "recorded";
  readonly wallAt: number;
  readonly results: readonly Answered[];
}

/** The first event of a move bears its id. */
export type AttemptEvent = Begun | Recorded | (RunEvent & { readonly id?: string });

/** "look" only settles a countdown that has run out. Any other begins the attempt, unless it has a study page. */
export type AttemptCommand = PupilCommand | { readonly type: "look" };

export function evolveAttempt(attempt: Attempt, event: AttemptEvent): Attempt {
  if ("wallAt" in event) {
    if (event.type === "recorded")
      return { ...NOT_BEGUN, begunAt: event.wallAt, movedAt: 0, recorded: event.results };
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
export function runTimeOf({ begunAt, at }: Attempt, wallNow: number): number {
  return Math.max(at, wallNow - begunAt);
}

/** On the wall clock. */
export function attemptDeadline({ run, begunAt }: Attempt): number | null {
  const deadline = run && runDeadline(run);
  return deadline === null ? null : begunAt + deadline;
}

/** `context.now` is the wall clock. A refused move may still bring the end of a countdown. */
export function decideAttempt(
  { game: id, rules }: Pick<Task, "game" | "rules">,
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

export function isLate(
  { begunAt, movedAt }: Pick<Attempt, "begunAt" | "movedAt">,
  dueAt: number,
): boolean {
  return movedAt !== null && begunAt + movedAt > dueAt;
}

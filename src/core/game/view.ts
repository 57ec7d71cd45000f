import { remainingMs } from "../base/time.ts";
import type { AnyBoard, PlayForm } from "./game.ts";
import type { EndCause, RunRules, RunState } from "./run.ts";
import { isWaiting } from "./run.ts";

/** What a player may know of their own run. */
export interface RunView<Rules = RunRules, View = AnyBoard> {
  readonly rules: Rules;
  readonly boards: readonly View[];
  /** How many of the run's events it shows. */
  readonly step: number;
  readonly started: boolean;
  /** Null without a countdown, and while the run waits for Next. */
  readonly remainingMs: number | null;
  readonly waiting: boolean;
  readonly endedBy: EndCause | null;
}

export function timeLeft(run: RunState, now: number): number | null {
  const { rules, startedAt, heldMs, end } = run;
  const elapsed = startedAt === null ? 0 : Math.max(0, (end?.at ?? now) - startedAt - heldMs);
  return isWaiting(run) ? null : remainingMs(rules.countdownMs, elapsed);
}

/** `showMissed` is the player's own setting. With `latest`, only so many boards are shown. */
export function viewRun(
  game: PlayForm,
  run: RunState,
  viewer: { now: number; showMissed: boolean; latest?: number },
): RunView {
  const { rules, step } = run;
  const showMissed = rules.showMissed ?? viewer.showMissed;
  const boards = viewer.latest ? run.boards.slice(-viewer.latest) : run.boards;
  return {
    rules,
    boards: boards.map((board) => game.view(board, run, showMissed)),
    step,
    started: run.startedAt !== null,
    remainingMs: timeLeft(run, viewer.now),
    waiting: isWaiting(run),
    endedBy: run.end?.cause ?? null,
  };
}

import { isRefusal } from "../../core/base/refusal.ts";
import type { Failure } from "../../protocol/failure.ts";
import { isPassing } from "../../protocol/failure.ts";
import { randomId } from "../data/id.ts";
import { local } from "../data/local.ts";

const RETRY_MS = 1500;
const outbox = local("outbox");

/** Asks again after each failure that may pass, for as long as `goesOn` agrees. */
export async function untilAnswered<Result extends object | null>(
  ask: () => Promise<Result | Failure>,
  goesOn: (failure: Failure) => boolean = () => true,
  pauseMs = RETRY_MS,
): Promise<Result | Failure> {
  for (;;) {
    const answer = await ask();
    if (!answer || !isRefusal(answer) || !isPassing(answer) || !goesOn(answer as Failure))
      return answer;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/**
 * Sends a move to a room or a homework, again and again if need be. It waits in storage until it
 * is answered, through a reload or a closed tab, and its id makes it count once.
 */
export async function deliver<Result extends object | null>(
  address: string,
  move: { readonly type: "move"; readonly id: string },
  send: () => Promise<Result | Failure>,
  goesOn: (failure: Failure) => boolean,
): Promise<Result | Failure> {
  const key = `${address}:${move.id}`;
  outbox.put(move, key);
  const answer = await untilAnswered(send, goesOn);
  if (!answer || !isRefusal(answer) || !isPassing(answer)) outbox.remove(key);
  return answer;
}

/** The moves that an earlier page left unanswered. */
export function waitingMoves<Move>(address: string): Move[] {
  return outbox.entries(`${address}:`).map(([, move]) => move as Move);
}

export function newMoveId(): string {
  return randomId().slice(0, 12);
}

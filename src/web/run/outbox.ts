import { isRefusal } from "../../core/base/refusal.ts";
import { isPassing } from "../../protocol/failure.ts";
import { randomId } from "../data/id.ts";
import { local } from "../data/local.ts";

const RETRY_MS = 1500;
const outbox = local("outbox");

const mayPass = (answer: object | null): boolean =>
  answer !== null && isRefusal(answer) && isPassing(answer);

/** Asks again after each failure that may pass, for as long as the answer is wanted. */
export async function untilAnswered<Result extends object | null>(
  ask: () => Promise<Result>,
  isWanted: () => boolean,
  pauseMs = RETRY_MS,
): Promise<Result> {
  for (;;) {
    const answer = await ask();
    if (!mayPass(answer) || !isWanted()) return answer;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/**
 * Sends a move to a room or a homework. It waits in storage meanwhile, so that after a reload or a
 * closed tab the next page sends it again, and its id makes it count once.
 */
export async function deliver<Result extends object | null>(
  address: string,
  move: { readonly type: "move"; readonly id: string },
  send: () => Promise<Result>,
  isUnanswered: (answer: Result) => boolean = mayPass,
): Promise<Result> {
  const key = `${address}:${move.id}`;
  outbox.put(move, key);
  const answer = await send();
  if (!isUnanswered(answer)) outbox.remove(key);
  return answer;
}

/** The moves that an earlier page left unanswered. */
export function waitingMoves<Move>(address: string): Move[] {
  return outbox.entries(`${address}:`).map(([, move]) => move as Move);
}

export function newMoveId(): string {
  return randomId().slice(0, 12);
}

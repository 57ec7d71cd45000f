import { GATHER_MS } from "../limits.ts";

/** Rooms that are due within this long of each other are served in one go, with warm caches. */
const STEP_MS = 30;

/** Each with the time at which it was first asked for, and so in that order. */
const waiting = new Map<() => void, number>();
let timer: NodeJS.Timeout | undefined;

function serve(): void {
  const now = performance.now();
  const due = [...waiting].filter(([, askedAt]) => askedAt + GATHER_MS - now < STEP_MS / 2);
  for (const [send] of due) waiting.delete(send);
  const [next] = waiting.values();
  timer =
    next === undefined
      ? undefined
      : setTimeout(serve, Math.max(STEP_MS, Math.round(next + GATHER_MS - now)));
  for (const [send] of due) send();
}

/** Calls `send` once, when the time for gathering has passed since it was first asked for. */
export function gather(send: () => void): void {
  if (!waiting.has(send)) waiting.set(send, performance.now());
  if (!timer) timer = setTimeout(serve, GATHER_MS);
}

export function stopGathering(send: () => void): void {
  waiting.delete(send);
}

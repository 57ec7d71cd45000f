import { setImmediate, setTimeout } from "node:timers/promises";

const BEAT_MS = 30;

let lastAt = -Infinity;
let coming: Promise<void> | null = null;

async function beat(): Promise<void> {
  const waitMs = lastAt + BEAT_MS - performance.now();
  await (waitMs > 0 ? setTimeout(Math.min(BEAT_MS, Math.ceil(waitMs))) : setImmediate());
  lastAt = performance.now();
  coming = null;
}

/**
 * All rooms of a process work on one beat, which comes at once after a quiet spell. Their commits
 * then share a sync, and the same code runs many times in a row, which the processor's caches reward.
 */
export function nextBeat(): Promise<void> {
  coming ??= beat();
  return coming;
}

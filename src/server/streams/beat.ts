import { setImmediate, setTimeout } from "node:timers/promises";

const BEAT_MS = 30;

let lastAt = -Infinity;
let coming: Promise<void> | null = null;
const openers: (() => void)[] = [];

async function beat(): Promise<void> {
  const waitMs = lastAt + BEAT_MS - performance.now();
  await (waitMs > 0 ? setTimeout(Math.min(BEAT_MS, Math.ceil(waitMs))) : setImmediate());
  lastAt = performance.now();
  for (const work of openers.splice(0)) work();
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

/** The work opens the next beat, so whatever it submits is decided in that same beat. It must not throw. */
export function beforeNextBeat(work: () => void): void {
  openers.push(work);
  void nextBeat();
}

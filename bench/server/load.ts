import { setTimeout } from "node:timers/promises";
import { pick, seededRandom } from "../../src/core/random.ts";

export interface Guesser {
  isReady(): boolean;
  /** Resolves on the reply, with whether the guess was taken. */
  guess(): Promise<boolean>;
  close(): void;
}

export interface BenchRoom<Player = Guesser> {
  readonly players: readonly Player[];
  /** A relay has no match to start. */
  start?(): Promise<void>;
  pause?(): Promise<void>;
}

export type OpenRoom = (origin: string, size: number) => Promise<BenchRoom>;

interface Load {
  /** Guesses that were taken. */
  readonly guesses: number;
  readonly perSecond: number;
  readonly p99Ms: number;
}

const random = seededRandom("load");
const PICKS = 200;

/**
 * Guesses come at random moments from random players, whatever the server's speed. A reply's time
 * counts from when its guess was due, so a generator that falls behind hides nothing.
 */
export async function applyLoad(
  players: readonly Guesser[],
  perSecond: number,
  seconds: number,
): Promise<Load> {
  const busy = new Set<Guesser>();
  const replyMs: number[] = [];
  let guesses = 0;

  async function guess(dueAt: number): Promise<void> {
    for (let picks = 0; picks < PICKS; picks++) {
      const player = pick(players, random);
      if (busy.has(player) || !player.isReady()) continue;
      busy.add(player);
      if (await player.guess()) guesses++;
      replyMs.push(performance.now() - dueAt);
      busy.delete(player);
      return;
    }
  }

  const endsAt = performance.now() + seconds * 1000;
  for (let dueAt = performance.now(); dueAt < endsAt; ) {
    while (dueAt > performance.now()) await setTimeout(1);
    void guess(dueAt);
    dueAt -= (Math.log(1 - random()) * 1000) / perSecond;
  }
  while (busy.size > 0) {
    if (performance.now() > endsAt + 20_000) throw new Error(`${busy.size} guesses got no reply.`);
    await setTimeout(5);
  }
  const p99Ms = replyMs.sort((a, b) => a - b)[Math.floor(replyMs.length * 0.99)] ?? Number.NaN;
  return { guesses, perSecond: guesses / seconds, p99Ms };
}

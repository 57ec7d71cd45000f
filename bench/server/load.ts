import { setTimeout } from "node:timers/promises";
import { pick, seededRandom } from "../../src/core/base/random.ts";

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

export interface Load {
  /** Guesses that were taken. */
  readonly guesses: number;
  /** The share of guesses that were due and not sent, since no player that was asked was ready. */
  readonly dropped: number;
  readonly perSecond: number;
  readonly p99Ms: number;
}

const random = seededRandom("load");
const PICKS = 200;
const COUNT_IN_MS = 3000;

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
  let dropped = 0;
  let waiting = 0;

  function findReady(): Guesser | undefined {
    for (let picks = 0; picks < PICKS; picks++) {
      const player = pick(players, random);
      if (!busy.has(player) && player.isReady()) return player;
    }
  }

  async function guess(dueAt: number): Promise<void> {
    let player = findReady();
    let from = dueAt;
    waiting++;
    // Now and then every room is counting in. The guess is then made when the first of them opens.
    while (!player && busy.size < PICKS && performance.now() < dueAt + COUNT_IN_MS) {
      await setTimeout(50 * random());
      [player, from] = [findReady(), performance.now()];
    }
    waiting--;
    if (!player) return void dropped++;
    busy.add(player);
    if (await player.guess()) guesses++;
    replyMs.push(performance.now() - from);
    busy.delete(player);
  }

  const endsAt = performance.now() + seconds * 1000;
  for (let dueAt = performance.now(); dueAt < endsAt; ) {
    while (dueAt > performance.now()) await setTimeout(1);
    void guess(dueAt);
    dueAt -= (Math.log(1 - random()) * 1000) / perSecond;
  }
  while (busy.size + waiting > 0) {
    if (performance.now() > endsAt + 20_000) throw new Error(`${busy.size} guesses got no reply.`);
    await setTimeout(5);
  }
  return {
    guesses,
    dropped: dropped / (dropped + replyMs.length),
    perSecond: guesses / seconds,
    p99Ms: percentile(replyMs, 0.99),
  };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

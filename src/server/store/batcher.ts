import { setImmediate, setTimeout } from "node:timers/promises";

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
}

/**
 * Gathers items and hands them to `write` together, one batch at a time. An item that arrives
 * after a quiet spell goes at once; under load, batches start at least `gapMs` apart.
 */
export function batcher<Item, Result>(
  { gapMs, most }: { gapMs: number; most: number },
  write: (items: Item[]) => Promise<(item: Item) => Result>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let running = false;
  let nextAt = 0;

  async function run(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const waitMs = waiting.length < most ? nextAt - performance.now() : 0;
      await (waitMs > 0 ? setTimeout(Math.ceil(waitMs)) : setImmediate());
      nextAt = performance.now() + gapMs;
      const batch = waiting.splice(0, most);
      const resultOf = await write(batch.map(({ item }) => item));
      for (const { item, resolve } of batch) resolve(resultOf(item));
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve) => {
      waiting.push({ item, resolve });
      if (!running) void run();
    });
}

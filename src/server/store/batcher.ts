import { setImmediate } from "node:timers/promises";

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
}

/** Hands `write` the items of one turn of the event loop together, one batch at a time. */
export function batcher<Item, Result>(
  most: number,
  write: (items: Item[]) => Promise<(item: Item) => Result>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let running = false;

  async function run(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      await setImmediate();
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

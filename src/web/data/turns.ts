type Line = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** One task at a time, in all tabs. Plain HTTP has no locks, so there it is one in each tab. */
export function lineOf(name: string): Line {
  let queue: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = queue.then(() => globalThis.navigator?.locks?.request(name, task) ?? task());
    queue = result.catch(() => {});
    return result;
  };
}

/** For whatever reads a record, changes it and writes it back. */
export const inTurn = lineOf("doedle-records");

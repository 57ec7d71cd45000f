import { setImmediate } from "node:timers/promises";

/** Gives a function that runs heavy jobs one at a time, with the server's other work in between. */
export function createLine(): <Result>(job: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    const pause = (): Promise<void> => setImmediate();
    last = result.then(pause, pause);
    return result;
  };
}

/** Large uploads and large downloads share one line, or their peaks would add up. A job must not wait for another. */
export const inLineOfLarge = createLine();

/** Work that is quicker than this is simply done each time. */
const QUICK_MS = 50;
const REST_FACTOR = 100;

/** For work that grows with the database. It gives its last result again rather than take over a hundredth of the time. */
export function sparingly<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let last: Promise<Result>;
  let dueAt = 0;
  return () => {
    const began = performance.now();
    if (began < dueAt) return last;
    dueAt = Infinity;
    last = work().then(
      (result) => {
        const tookMs = performance.now() - began;
        dueAt = tookMs < QUICK_MS ? 0 : began + REST_FACTOR * tookMs;
        return result;
      },
      (error) => {
        dueAt = 0;
        throw error;
      },
    );
    return last;
  };
}

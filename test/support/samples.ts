/** How many samples a costly property gets: all in `npm test -- --sweeps`, and otherwise the first fifth. */
export function samples(all: number): number {
  return process.env.DOEDLE_TEST_SWEEPS ? all : Math.ceil(all / 5);
}

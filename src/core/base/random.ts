/** Returns a number in [0, 1), like Math.random. */
export type Random = () => number;

/**
 * A repeatable stream (FNV-1a into splitmix32). Daily spins and shared links depend on its exact
 * output, so it lives here, where no dependency update can change it.
 */
export function seededRandom(seed: string): Random {
  let state = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) {
    state = Math.imul(state ^ seed.charCodeAt(index), 0x01000193);
  }
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

/** The dailies of several boards are dealt by it, so the order that a seed gives must never change. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/**
 * Picks among the items used least often, so that none repeats until all have come up, and a new
 * pass does not open with the item that closed the last. `used` runs from oldest to newest.
 */
export function pickFresh<Item>(
  items: readonly Item[],
  used: readonly string[],
  keyOf: (item: Item) => string,
  random: Random,
): Item {
  const uses = new Map<string, number>();
  for (const key of used) uses.set(key, (uses.get(key) ?? 0) + 1);
  // The usual case, which a busy server meets with every round, takes one pass at most.
  const unused = uses.size === 0 ? items : items.filter((item) => !uses.has(keyOf(item)));
  if (unused.length > 0) return pick(unused, random);
  const usesOf = (item: Item): number => uses.get(keyOf(item)) ?? 0;
  const fewest = items.reduce((least, item) => Math.min(least, usesOf(item)), Infinity);
  const due = items.filter((item) => usesOf(item) === fewest);
  const others = due.filter((item) => keyOf(item) !== used.at(-1));
  return pick(others.length > 0 ? others : due, random);
}

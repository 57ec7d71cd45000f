/** Someone who waits for a match. */
export interface Seeker {
  readonly id: string;
  /** A rating, or in an arena a figure from their score. */
  readonly strength: number;
  readonly waitedMs: number;
  /** A rival whom they get again only when nobody else has come for a while. */
  readonly avoids?: string;
}

const RANGE = { atOnce: 100, perSecond: 100 };
/** Two who have nobody but each other meet after this long, however far apart they are. */
const ALONE_MS = 700;
const AVOID_MS = 10_000;
/** In the order of strength, the nearest who can be had is at most this many places away. */
const REACH = [-1, 1, -2, 2];

function mayMeet(one: Seeker, other: Seeker, areAlone: boolean): boolean {
  const waits = [one.waitedMs, other.waitedMs];
  if (one.avoids === other.id || other.avoids === one.id) {
    if (Math.min(...waits) < AVOID_MS) return false;
  }
  const range = RANGE.atOnce + (RANGE.perSecond * Math.max(...waits)) / 1000;
  const isInRange = Math.abs(one.strength - other.strength) <= range;
  return isInRange || (areAlone && Math.min(...waits) >= ALONE_MS);
}

/** Whoever has waited longest chooses first, and gets the nearest within a range that widens. */
export function pairUp<Each extends Seeker>(seekers: readonly Each[]): [Each, Each][] {
  const free = seekers.toSorted((a, b) => a.strength - b.strength);
  const pairs: [Each, Each][] = [];
  for (const seeker of seekers.toSorted((a, b) => b.waitedMs - a.waitedMs)) {
    const place = free.indexOf(seeker);
    if (place < 0) continue;
    const gapTo = ({ strength }: Each): number => Math.abs(strength - seeker.strength);
    const [rival] = REACH.flatMap((step) => free[place + step] ?? [])
      .filter((other) => mayMeet(seeker, other, seekers.length === 2))
      .sort((a, b) => gapTo(a) - gapTo(b));
    if (!rival) continue;
    pairs.push([seeker, rival]);
    free.splice(place, 1);
    free.splice(free.indexOf(rival), 1);
  }
  return pairs;
}

import { pick } from "../../core/base/random.ts";
import type { ValueOf } from "./collections.ts";
import { local } from "./local.ts";

interface Texted {
  readonly text: string;
}

/** Free play's way through a list, which outlasts each run. */
export interface Rotation {
  /** Nothing has been drawn or chosen yet. */
  readonly isNew: boolean;
  /** Empty for all of them. */
  readonly categories: readonly string[];
  choose(categories: readonly string[]): void;
  /** None comes up again until all of the pool have. */
  draw<Word extends Texted>(pool: readonly Word[]): Word;
  takeBack(word: Texted): void;
  countSeen(pool: readonly Texted[]): number;
}

export function rotationOf(slot: string): Rotation {
  const kept = local("rotation");
  const change = (changes: ValueOf<"rotation">): void =>
    void kept.put({ ...kept.get(slot), ...changes }, slot);
  const readSeen = (): Set<string> => new Set(kept.get(slot)?.seen);
  return {
    isNew: !kept.get(slot),
    categories: kept.get(slot)?.categories ?? [],
    choose: (categories) => change({ categories }),
    draw(pool) {
      const seen = readSeen();
      const last = [...seen].at(-1);
      if (pool.every(({ text }) => seen.has(text))) for (const { text } of pool) seen.delete(text);
      const fresh = pool.filter(({ text }) => !seen.has(text) && text !== last);
      const word = pick(fresh.length > 0 ? fresh : pool, Math.random);
      change({ seen: [...seen, word.text] });
      return word;
    },
    takeBack: ({ text }) => change({ seen: [...readSeen()].filter((other) => other !== text) }),
    countSeen(pool) {
      const seen = readSeen();
      return pool.filter(({ text }) => seen.has(text)).length;
    },
  };
}

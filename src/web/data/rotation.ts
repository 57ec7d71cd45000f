import { pick } from "../../core/base/random.ts";
import { idOfPhrase, type Phrase } from "../../core/words/phrases.ts";
import type { ValueOf } from "./collections.ts";
import { local } from "./local.ts";

/** Free play's way through a list, which outlasts each run. */
export interface Rotation {
  /** Nothing has been drawn or chosen yet. */
  readonly isNew: boolean;
  /** Empty for all of them. */
  readonly categories: readonly string[];
  choose(categories: readonly string[]): void;
  /** None comes up again until all of the pool have. */
  draw<Word extends Phrase>(pool: readonly Word[]): Word;
  takeBack(word: Phrase): void;
  countSeen(pool: readonly Phrase[]): number;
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
      const ids = pool.map(idOfPhrase);
      if (ids.every((id) => seen.has(id))) for (const id of ids) seen.delete(id);
      const fresh = pool.filter((_, at) => !seen.has(ids[at] as string) && ids[at] !== last);
      const word = pick(fresh.length > 0 ? fresh : pool, Math.random);
      change({ seen: [...seen, idOfPhrase(word)] });
      return word;
    },
    takeBack: (word) => change({ seen: [...readSeen()].filter((id) => id !== idOfPhrase(word)) }),
    countSeen(pool) {
      const seen = readSeen();
      return pool.filter((word) => seen.has(idOfPhrase(word))).length;
    },
  };
}

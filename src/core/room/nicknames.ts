import type { Random } from "../base/random.ts";
import type { WordLists } from "../words/files.ts";
import { freeName, type IsTaken, skeleton } from "./names.ts";

/** Steps of a prime visit each nickname once, and not in their order. */
const STEP = 1_000_003;

/** Only once all are taken does one get a number. */
export function newNickname(
  isTaken: IsTaken,
  { lists: { nicknames }, random }: { lists: WordLists; random: Random },
): string {
  const start = Math.floor(random() * nicknames.length);
  const at = (step: number): string => nicknames[(start + step * STEP) % nicknames.length] ?? "";
  for (let step = 0; step < nicknames.length; step++) {
    if (!isTaken(skeleton(at(step)))) return at(step);
  }
  return freeName(at(0), isTaken);
}

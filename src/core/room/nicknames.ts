import type { Random } from "../base/random.ts";
import type { Language } from "../languages/language.ts";
import { normalise } from "../languages/letters.ts";
import type { WordLists } from "../words/files.ts";
import { cleanName, freeName, type IsTaken, skeleton } from "./names.ts";

const DISGUISES: Record<string, string> = {
  0: "O",
  1: "I",
  3: "E",
  4: "A",
  5: "S",
  "@": "A",
  $: "S",
};

/** By whole words, so that no real name is caught for what stands inside it. */
export function isRude(
  name: string,
  language: Language,
  { blocked, realNames }: WordLists,
): boolean {
  const written = normalise(cleanName(name), language);
  const bare = written.replace(/[01345@$]/g, (sign) => DISGUISES[sign] ?? sign);
  const parts: string[] = `${written} ${bare}`.match(/\p{L}+/gu) ?? [];
  // A word may be spelled out letter by letter.
  const words = /\p{L}\p{L}/u.test(bare) ? parts : [bare.replace(/\P{L}/gu, "")];
  return words.some((word) => blocked.has(word) && !realNames.has(word));
}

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

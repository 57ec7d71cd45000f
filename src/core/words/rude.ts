import type { Language } from "../languages/language.ts";
import { normalise } from "../languages/letters.ts";
import { cleanText } from "./clean.ts";
import type { WordLists } from "./files.ts";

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
  text: string,
  language: Language,
  { blocked, realNames }: WordLists,
): boolean {
  const written = normalise(cleanText(text), language);
  const bare = written.replace(/[01345@$]/g, (sign) => DISGUISES[sign] ?? sign);
  const parts: string[] = `${written} ${bare}`.match(/\p{L}+/gu) ?? [];
  // A word may be spelled out letter by letter.
  const words = /\p{L}\p{L}/u.test(bare) ? parts : [bare.replace(/\P{L}/gu, "")];
  return words.some((word) => blocked.has(word) && !realNames.has(word));
}

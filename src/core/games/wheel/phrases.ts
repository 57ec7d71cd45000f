import { normalise } from "../../languages/letters.ts";
import { cluesOf, discreetName, saysAnything } from "../../words/clues.ts";
import type { Phrase } from "../../words/files.ts";
import { type Pack, suitsWheel } from "../../words/pack.ts";
import { lettersOf } from "./wheel.ts";

/** A pack's entries as Wheel sets them. The pack's name is the category of those that have none. */
export function phrasesOf(pack: Pack): Phrase[] {
  const { language } = pack;
  const name = discreetName(pack);
  const phrases = new Map<string, Phrase>();
  for (const entry of pack.entries) {
    const text = normalise(entry.text, language);
    if (!suitsWheel({ text }) || lettersOf(text, language).length === 0) continue;
    const { hint, category } = cluesOf(entry, language);
    phrases.set(text, {
      text: entry.text,
      category: category || name,
      ...(saysAnything(hint) && { hint }),
      ...(entry.hint && { meaning: entry.hint }),
    });
  }
  return [...phrases.values()];
}

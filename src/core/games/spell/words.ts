import type { Random } from "../../base/random.ts";
import { pick } from "../../base/random.ts";
import type { WordSource } from "../../game/game.ts";
import { partsOf, withArticle } from "../../words/answers.ts";
import { cluesOf } from "../../words/clues.ts";
import type { Answer, Entry, Pack } from "../../words/pack.ts";
import { detailsOf, distinctEntries, idOf } from "../../words/pack.ts";
import type { SpellWord } from "./schemas.ts";

/** More entries than this with one hint are a kind of word, such as "noun", and not one meaning. */
const MOST_TWINS = 5;

export function endsSentence(text: string): boolean {
  return /[.!?…。！？]["”’»]?$/.test(text);
}

/** The first word of a sentence is not an article that could be left out. */
function asAsked(answer: Answer): Answer {
  const text = withArticle(answer);
  const isSentence = endsSentence(text) || (/^\p{Lu}/u.test(text) && text.split(" ").length > 3);
  return isSentence ? { word: text } : answer;
}

export function spellWordsOf({ entries, language }: Omit<Pack, "name">): SpellWord[] {
  return distinctEntries(entries).map((entry) => {
    const { answers, note } = partsOf(entry, language);
    const { hint } = cluesOf(entry, language);
    return {
      text: entry.text,
      answers: answers.map(asAsked),
      ...(note && { note }),
      ...(hint && { hint }),
      ...(entry.hint && { meaning: entry.hint }),
      ...detailsOf(entry),
    };
  });
}

export function entryOfWord({ text, meaning, details }: SpellWord): Entry {
  return { ...details, text, hint: meaning };
}

export function idOfWord({ text, details }: SpellWord): string {
  return idOf({ text, id: details?.id });
}

/** "to be" asks for both "ser" and "estar", so the one must not be marked wrong for the other. */
function withTwins(word: SpellWord, pack: readonly SpellWord[]): SpellWord {
  const alike = pack.filter((other) => word.hint && other.hint === word.hint && other !== word);
  // A sentence with a gap is spoken with its word, which tells them apart.
  const areTwins = alike.length > 0 && alike.length <= MOST_TWINS && !word.hint?.includes("_");
  return areTwins ? { ...word, twins: alike.flatMap(({ answers }) => answers) } : word;
}

export function spellSource(
  pack: readonly SpellWord[],
  choose: (unused: SpellWord[]) => SpellWord,
): WordSource<SpellWord> {
  return {
    draw(had) {
      const used = new Set(had.map(idOfWord));
      const unused = pack.filter((word) => !used.has(idOfWord(word)));
      return unused.length > 0 ? withTwins(choose(unused), pack) : null;
    },
  };
}

export function inRandomOrder(pack: readonly SpellWord[], random: Random): WordSource<SpellWord> {
  return spellSource(pack, (unused) => pick(unused, random));
}

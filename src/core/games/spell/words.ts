import type { Random } from "../../base/random.ts";
import { pick } from "../../base/random.ts";
import type { WordSource } from "../../game/game.ts";
import { partsOf, withArticle } from "../../words/answers.ts";
import { cluesOf, withPlainGaps } from "../../words/clues.ts";
import type { Answer, Entry, Pack } from "../../words/pack.ts";
import { detailsOf, distinctEntries, idOf } from "../../words/pack.ts";
import type { SpellWord } from "./schemas.ts";

/** More entries than this with one hint are a kind of word, such as "noun", and not one meaning. */
const MOST_TWINS = 5;

const REFLEXIVE = /^(?:se|s['’]|[sz]ich)$/i;

export function endsSentence(text: string): boolean {
  return /[.!?…。！？]["”’»]?$/.test(text);
}

/** Neither the first word of a sentence nor a reflexive pronoun is an article that could be left out. */
function asAsked(answer: Answer): Answer {
  const text = withArticle(answer);
  const isSentence = endsSentence(text) || (/^\p{Lu}/u.test(text) && text.split(" ").length > 3);
  return isSentence || REFLEXIVE.test(answer.article ?? "") ? { word: text } : answer;
}

export function spellWordsOf({ entries, language }: Omit<Pack, "name">): SpellWord[] {
  return distinctEntries(entries).map((entry) => {
    const { answers, note } = partsOf(entry, language);
    const hint = withPlainGaps(cluesOf(entry, language).hint);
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
  const areTwins = alike.length > 0 && alike.length <= MOST_TWINS;
  return areTwins ? { ...word, twins: alike.flatMap(({ answers }) => answers) } : word;
}

const keysByPack = new WeakMap<object, string>();

/** Of the Latin letters beyond A to Z. A server asks with each move. */
function keysIn(pack: readonly SpellWord[]): string {
  let keys = keysByPack.get(pack);
  if (keys === undefined) {
    const written = pack
      .flatMap(({ answers }) => answers.map(withArticle))
      .join("")
      .toLowerCase();
    keys = [...new Set(written.match(/(?![a-z])(?=\p{Ll})\p{Script=Latin}/gu))].sort().join("");
    keysByPack.set(pack, keys);
  }
  return keys;
}

export function spellSource(
  pack: readonly SpellWord[],
  choose: (unused: SpellWord[]) => SpellWord,
): WordSource<SpellWord> {
  return {
    draw(had) {
      const used = new Set(had.map(idOfWord));
      const unused = pack.filter((word) => !used.has(idOfWord(word)));
      if (unused.length === 0) return null;
      return { ...withTwins(choose(unused), pack), keys: keysIn(pack) || undefined };
    },
  };
}

export function inRandomOrder(pack: readonly SpellWord[], random: Random): WordSource<SpellWord> {
  return spellSource(pack, (unused) => pick(unused, random));
}

import { type Language, WORD_LENGTHS } from "../core/letters.ts";
import { type Lexicon, loadBlocked, loadLexicon } from "../core/words/files.ts";
import { type BotBrain, createBotBrain } from "../solver/bots.ts";
import { readWordFile } from "./word-files.ts";

export interface Words {
  /** Both by word length. */
  readonly lexicons: ReadonlyMap<number, Lexicon>;
  readonly brains: ReadonlyMap<number, BotBrain>;
}

const loaded = new Map<Language, Promise<Words>>();

async function load(language: Language): Promise<Words> {
  const blocked = await loadBlocked(readWordFile, language);
  const lexicons = new Map<number, Lexicon>();
  const brains = new Map<number, BotBrain>();
  // One length at a time, so that other rooms get their turn in between.
  for (const length of WORD_LENGTHS) {
    const lexicon = await loadLexicon(readWordFile, language, length);
    lexicons.set(length, lexicon);
    brains.set(length, createBotBrain(lexicon, blocked));
  }
  return { lexicons, brains };
}

/** A language is read when a room first needs it, and then shared by all rooms. */
export function wordsOf(language: Language): Promise<Words> {
  let words = loaded.get(language);
  if (!words) {
    words = load(language);
    loaded.set(language, words);
    words.catch(() => loaded.delete(language));
  }
  return words;
}

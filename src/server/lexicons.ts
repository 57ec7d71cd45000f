import type { Language, WordLanguage } from "../core/languages/language.ts";
import { hasWords } from "../core/languages/language.ts";
import { WORD_LENGTHS } from "../core/languages/letters.ts";
import type { Lexicon, WordLists } from "../core/words/files.ts";
import { loadBlocked, loadEasy, loadLexicon, loadNicknames } from "../core/words/files.ts";
import { loadPhrases } from "../core/words/phrases.ts";
import { decodeWords, listPath } from "../core/words/tree-coding.ts";
import { readWordFile } from "./word-files.ts";

const loaded = new Map<Language, Promise<WordLists>>();

const NONE: WordLists = {
  lexicons: new Map(),
  blocked: new Set(),
  realNames: new Set(),
  easy: [],
  phrases: [],
  nicknames: [],
};

async function load(language: WordLanguage): Promise<WordLists> {
  const lexicons = new Map<number, Lexicon>();
  // One length at a time, so that other rooms get their turn in between.
  for (const length of WORD_LENGTHS) {
    lexicons.set(length, await loadLexicon(readWordFile, language, length));
  }
  const blocked = await loadBlocked(readWordFile, language);
  const realNames = new Set(decodeWords(await readWordFile(listPath(language, "names"))));
  const easy = await loadEasy(readWordFile, language);
  const phrases = await loadPhrases(readWordFile, language);
  return {
    lexicons,
    blocked,
    realNames,
    easy,
    phrases,
    nicknames: await loadNicknames(readWordFile, language),
  };
}

/** A language is read when a room first needs it, and then shared by all rooms. */
export function listsOf(language: Language): Promise<WordLists> {
  if (!hasWords(language)) return Promise.resolve(NONE);
  let lists = loaded.get(language);
  if (!lists) {
    lists = load(language);
    loaded.set(language, lists);
    lists.catch(() => loaded.delete(language));
  }
  return lists;
}

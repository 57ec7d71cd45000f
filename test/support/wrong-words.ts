import { loadLexicon } from "../../src/core/words/files.ts";
import { readWordFile } from "../../src/server/word-files.ts";

const { guesses, answers } = await loadLexicon(readWordFile, "en", 5);
const possible = new Set(answers);
const WRONG = [...guesses].filter((word) => !possible.has(word));

/** A guess that is taken and is never right. Those of nearby numbers differ. */
export function wrongWord(number: number) {
  return WRONG[number % WRONG.length];
}

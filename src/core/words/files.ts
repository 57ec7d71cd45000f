import type { Language } from "../letters.ts";
import { decodeWords } from "./front-coding.ts";

/** Reads a file of the built `words` folder: by fetch in a browser, from disk in Node. */
export type ReadWordFile = (path: string) => Promise<string>;

export interface Lexicon {
  /** Every accepted guess, answers included. */
  readonly guesses: ReadonlySet<string>;
  readonly answers: readonly string[];
}

export interface Phrase {
  readonly text: string;
  readonly category: string;
  readonly hint?: string;
}

/** Sources whose licences don't mix ship as separate files, which are merged here at load. */
export const GUESS_SOURCES: Record<Language, readonly string[]> = {
  en: ["guesses"],
  de: ["guesses-igerman", "guesses-extra", "guesses-own"],
  da: ["guesses", "guesses-own"],
};

export async function loadLexicon(
  read: ReadWordFile,
  language: Language,
  length: number,
): Promise<Lexicon> {
  const [answers = [], ...guesses] = await Promise.all(
    ["answers", ...GUESS_SOURCES[language]].map(async (name) =>
      decodeWords(await read(`${language}/${name}-${length}.txt`)),
    ),
  );
  return { answers, guesses: new Set([...answers, ...guesses.flat()].sort()) };
}

/** Words that a player may type, but that the game never sets, plays or suggests. */
export async function loadBlocked(read: ReadWordFile, language: Language): Promise<Set<string>> {
  return new Set(decodeWords(await read(`${language}/blocked.txt`)));
}

/** Phrases stand one to a line, under a `[Category]` heading. */
export function parsePhrases(text: string): Phrase[] {
  let category = "";
  const phrases: Phrase[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith("[")) category = line.slice(1, -1);
    else if (line && !line.startsWith("#")) phrases.push({ text: line, category });
  }
  return phrases;
}

export async function loadPhrases(read: ReadWordFile, language: Language): Promise<Phrase[]> {
  return parsePhrases(await read(`${language}/phrases.txt`));
}

/** English definitions are split by first letter; each line is WORD, a tab and the definition. */
export async function loadDefinition(read: ReadWordFile, word: string): Promise<string | null> {
  if (!/^[A-Z]+$/.test(word)) return null;
  const lines = (await read(`en/definitions/${word.charAt(0)}.txt`)).split("\n");
  return lines.find((line) => line.startsWith(`${word}\t`))?.slice(word.length + 1) ?? null;
}

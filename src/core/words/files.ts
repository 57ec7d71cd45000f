import type { Language, WordLanguage } from "../languages/language.ts";
import { guessSourcesOf, hasWords } from "../languages/language.ts";
import { normalise, WORD_LENGTHS } from "../languages/letters.ts";
import type { Phrase } from "./phrases.ts";
import { decodeWords, listPath } from "./tree-coding.ts";

/** Reads a file of the built `words` folder: by fetch in a browser, from disk in Node. */
export type ReadWordFile = (path: string) => Promise<string>;

export interface Lexicon {
  /** Every accepted guess, answers included. */
  readonly guesses: ReadonlySet<string>;
  readonly answers: readonly string[];
  /** The answers that have accents which are not typed: AZUCAR is AZÚCAR. */
  readonly spellings?: ReadonlyMap<string, string>;
  /** The guesses that a bot may play, if not all: no proper names. */
  readonly plain?: readonly string[];
}

/** All that a server has of one language. */
export interface WordLists {
  /** By word length. */
  readonly lexicons: ReadonlyMap<number, Lexicon>;
  readonly blocked: ReadonlySet<string>;
  /** Blocked words that people also go by. */
  readonly realNames: ReadonlySet<string>;
  readonly easy: readonly string[];
  readonly phrases: readonly Phrase[];
  readonly nicknames: readonly string[];
}

export async function loadLexicon(
  read: ReadWordFile,
  language: WordLanguage,
  length: number,
): Promise<Lexicon> {
  const [spelled = [], ...guesses] = await Promise.all(
    ["answers", ...guessSourcesOf(language)].map(async (name) =>
      decodeWords(await read(listPath(language, `${name}-${length}`))),
    ),
  );
  const spellings = new Map<string, string>();
  const answers = spelled.map((spelling) => {
    const word = /^[A-Z]+$/.test(spelling) ? spelling : normalise(spelling, language);
    if (word !== spelling) spellings.set(word, spelling);
    return word;
  });
  return {
    answers,
    spellings,
    plain: guesses[0],
    guesses: new Set(answers.concat(...guesses).sort()),
  };
}

/** Of those lengths that the language has lists for. */
export async function loadLexicons(
  read: ReadWordFile,
  language: Language,
  lengths: readonly number[],
): Promise<Map<number, Lexicon>> {
  if (!hasWords(language)) return new Map();
  const pairs = WORD_LENGTHS.filter((length) => lengths.includes(length)).map(
    async (length) => [length, await loadLexicon(read, language, length)] as const,
  );
  return new Map(await Promise.all(pairs));
}

/** Words that a player may type, but that the game never sets, plays or suggests. */
export async function loadBlocked(read: ReadWordFile, language: Language): Promise<Set<string>> {
  return new Set(decodeWords(await read(listPath(language, "blocked"))));
}

/** The answers of every length that an eight-year-old knows. */
export async function loadEasy(read: ReadWordFile, language: Language): Promise<string[]> {
  return decodeWords(await read(listPath(language, "easy")));
}

export async function loadNicknames(read: ReadWordFile, language: Language): Promise<string[]> {
  const lines = (await read(`${language}/nicknames.txt`)).trim().split("\n");
  const [first = [], second = []] = lines.map((line) => line.split(" "));
  return first.flatMap((one) => second.map((other) => `${one} ${other}`));
}

/** English definitions are split by first letter; each line is WORD, a tab and the definition. */
export async function loadDefinition(read: ReadWordFile, word: string): Promise<string | null> {
  if (!/^[A-Z]+$/.test(word)) return null;
  const lines = (await read(`en/definitions/${word.charAt(0)}.txt`)).split("\n");
  return lines.find((line) => line.startsWith(`${word}\t`))?.slice(word.length + 1) ?? null;
}

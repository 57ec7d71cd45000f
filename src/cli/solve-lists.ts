import { MAX_LENGTH } from "../core/games/doedle/pattern.ts";
import type { Language } from "../core/languages/language.ts";
import { hasWords } from "../core/languages/language.ts";
import { DEFAULT_WORD_LENGTH, normalise, WORD_LENGTHS } from "../core/languages/letters.ts";
import { loadBlocked, loadLexicon } from "../core/words/files.ts";
import { decodeText } from "../packs/decode.ts";
import { MAX_ENTRIES, MAX_FILE_BYTES } from "../packs/limits.ts";
import { readPack } from "../packs/read.ts";
import { readWordFile } from "../server/word-files.ts";
import { readListFile } from "./list-file.ts";
import { count, describeFailure } from "./pack-messages.ts";

export interface ListFlags {
  readonly answers?: string;
  readonly guesses?: string;
  readonly language?: Language;
  readonly length?: number;
}

/** A board shows how long its word is, so each length is a puzzle of its own. */
export interface ListOfLength {
  readonly length: number;
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
}

interface Lists {
  readonly language: Language;
  readonly byLength: readonly ListOfLength[];
  /** What was left out of the files, for the user to read. */
  readonly notes: readonly string[];
}

interface WordFile {
  readonly language: Language;
  readonly words: readonly string[];
  readonly notes: readonly string[];
}

/** Letters of one UTF-16 unit each, in any script. */
const WORD = new RegExp(`^(?:(?=\\p{L})[^\\u{10000}-\\u{10FFFF}]){1,${MAX_LENGTH}}$`, "u");

/** The lists that the flags ask for, or a sentence that says what is wrong. */
export async function loadLists(flags: ListFlags): Promise<Lists | string> {
  const answers =
    flags.answers === undefined ? null : await readWords(flags.answers, flags.language);
  if (typeof answers === "string") return `${flags.answers} ${answers}`;
  const stated = answers?.language ?? flags.language;
  const guesses = flags.guesses === undefined ? null : await readWords(flags.guesses, stated);
  if (typeof guesses === "string") return `${flags.guesses} ${guesses}`;
  const language = stated ?? guesses?.language ?? "en";

  const found = new Set(answers?.words.map((word) => word.length) ?? [DEFAULT_WORD_LENGTH]);
  const lengths = flags.length ? [flags.length] : [...found].sort((one, other) => one - other);
  const byLength: ListOfLength[] = [];
  for (const length of lengths) {
    const isOfLength = (word: string): boolean => word.length === length;
    const builtIn = answers && guesses ? null : await loadBuiltIn(language, length);
    byLength.push({
      length,
      answers: (answers?.words ?? builtIn?.answers ?? []).filter(isOfLength),
      guesses: (guesses?.words ?? builtIn?.guesses ?? []).filter(isOfLength),
    });
  }

  const none = `has no words of ${lengths.join(" or ")} letters.`;
  if (byLength.every((list) => list.answers.length === 0)) {
    return answers
      ? `${flags.answers} ${none}`
      : "The built-in lists have words of 4 to 8 letters.";
  }
  if (guesses && byLength.every((list) => list.guesses.length === 0)) {
    return `${flags.guesses} ${none}`;
  }
  return { language, byLength, notes: [...(answers?.notes ?? []), ...(guesses?.notes ?? [])] };
}

async function loadBuiltIn(given: Language, length: number): Promise<ListOfLength | null> {
  const language = hasWords(given) ? given : "en";
  if (!WORD_LENGTHS.some((other) => other === length)) return null;
  const { answers, guesses } = await loadLexicon(readWordFile, language, length);
  const blocked = await loadBlocked(readWordFile, language);
  return { length, answers, guesses: [...guesses].filter((word) => !blocked.has(word)) };
}

/** The file's words, or the rest of a sentence that begins with its name. */
async function readWords(file: string, language?: Language): Promise<WordFile | string> {
  const bytes = await readListFile(file);
  if (typeof bytes === "string") return bytes;
  const plain =
    bytes.length <= MAX_FILE_BYTES && (await readPlain(decodeText(bytes).text, language));
  if (plain) return plain;

  const pack = await readPack(bytes, { language });
  if ("failed" in pack) return describeFailure(pack);
  const words = pack.entries
    .map(({ text }) => normalise(text, pack.language))
    .filter((text) => WORD.test(text));
  const wanted = `single word of up to ${MAX_LENGTH} letters`;
  if (words.length === 0) return `has no ${wanted} that can be played.`;
  const notes = [
    [pack.skipped.length, "skipped (doedle pack check says why)"] as const,
    [pack.entries.length - words.length, `left out for not being a ${wanted}`] as const,
  ]
    .filter(([rows]) => rows > 0)
    .map(([rows, reason]) => `${file}: ${count(rows, "row", "rows")} ${reason}.`);
  return { language: pack.language, words, notes };
}

/**
 * A file with one word on each line, all of one length, is taken as it stands: its first word is
 * never mistaken for a column name, and its letters need no keyboard.
 */
async function readPlain(text: string, stated?: Language): Promise<WordFile | null> {
  const lines = text
    .normalize("NFC")
    .trim()
    .split(/[\r\n]+/, MAX_ENTRIES + 1)
    .map((line) => line.trim());
  if (lines.length > MAX_ENTRIES) return null;
  if (!lines.every((line) => line.length === lines[0]?.length && WORD.test(line))) return null;
  const language = stated ?? (await import("../packs/language.ts")).guessLanguage(lines);
  const words = lines.map((line) =>
    /^[A-Za-z]+$/.test(line) ? line.toUpperCase() : normalise(line, language),
  );
  // ß becomes two letters, which can make a word too long.
  if (words.some((word) => word.length > MAX_LENGTH)) return null;
  return { language, words: [...new Set(words)], notes: [] };
}

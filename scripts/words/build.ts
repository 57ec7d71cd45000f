import { existsSync, realpathSync } from "node:fs";
import { cp, mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { KEYBOARDS, LANGUAGES, type Language, WORD_LENGTHS } from "../../src/core/letters.ts";
import { GUESS_SOURCES } from "../../src/core/words/files.ts";
import { encodeWords } from "../../src/core/words/front-coding.ts";
import { WEB_FOLDER } from "../../src/server/word-files.ts";
import { defineWords } from "./definitions.ts";
import { readGuesses } from "./guesses.ts";
import { CONTENT_FOLDER, readContent } from "./inputs.ts";
import { notices } from "./notices.ts";

const WORDS_FOLDER = join(WEB_FOLDER, "words");

/** Replaces the file in one step, so that a running server never reads half of it. */
async function write(path: string, text: string): Promise<void> {
  const target = join(WORDS_FOLDER, path);
  const draft = `${target}.${process.pid}.tmp`;
  await mkdir(dirname(target), { recursive: true });
  await writeFile(draft, text);
  await rename(draft, target);
}

const toLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

function readAnswers(language: Language): string[] {
  return WORD_LENGTHS.flatMap((length) => readContent(`${language}/answers-${length}.txt`));
}

async function buildLanguage(language: Language): Promise<void> {
  // The files of one length are merged at load, so each word needs to be in only one of them.
  const written = new Set<string>();
  for (const name of ["answers", ...GUESS_SOURCES[language]]) {
    const words = name === "answers" ? readAnswers(language) : readGuesses(language, name);
    const fresh = words.filter((word) => !written.has(word));
    for (const word of fresh) written.add(word);
    for (const length of WORD_LENGTHS) {
      const text = encodeWords(fresh.filter((word) => word.length === length));
      await write(`${language}/${name}-${length}.txt`, text);
    }
  }
  await write(`${language}/blocked.txt`, encodeWords(readContent(`${language}/blocked.txt`)));
  await write(`${language}/phrases.txt`, toLines(readContent(`${language}/phrases.txt`)));

  const daily = join(CONTENT_FOLDER, language, "daily");
  if (existsSync(daily))
    await cp(daily, join(WORDS_FOLDER, language, "daily"), { recursive: true });
}

async function buildDefinitions(): Promise<void> {
  const lines = [...defineWords(readAnswers("en"))].map((entry) => entry.join("\t")).sort();
  for (const letter of KEYBOARDS.en.join("")) {
    const text = toLines(lines.filter((line) => line.startsWith(letter)));
    await write(`en/definitions/${letter}.txt`, text);
  }
}

/** Writes the folder that src/core/words/files.ts reads, from `content` and pinned packages. */
export async function buildWords(): Promise<void> {
  for (const language of LANGUAGES) await buildLanguage(language);
  await buildDefinitions();
  for (const [path, text] of Object.entries(notices())) await write(path, text);
}

const [, entryPoint] = process.argv;
if (entryPoint && realpathSync(entryPoint) === fileURLToPath(import.meta.url)) await buildWords();

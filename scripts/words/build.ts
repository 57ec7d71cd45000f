import { existsSync, readFileSync } from "node:fs";
import { copyFile, cp, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { WordLanguage } from "../../src/core/languages/language.ts";
import { guessSourcesOf, LANGUAGES } from "../../src/core/languages/language.ts";
import { keysOf, normalise, WORD_LENGTHS } from "../../src/core/languages/letters.ts";
import { encodeWords, listPath } from "../../src/core/words/tree-coding.ts";
import { WEB_FOLDER } from "../../src/server/word-files.ts";
import { filesIn } from "../files.ts";
import { compressFiles } from "../web/compress.ts";
import { defineWords } from "./definitions.ts";
import { readGuesses } from "./guesses.ts";
import { CONTENT_FOLDER, readContent } from "./inputs.ts";
import { notices } from "./notices.ts";
import { wordsVersion } from "./version.ts";

const WORDS_FOLDER = join(WEB_FOLDER, "words");

async function write(path: string, text: string): Promise<void> {
  const target = join(WORDS_FOLDER, path);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, text);
}

const toLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

function readAnswers(language: WordLanguage): string[] {
  return WORD_LENGTHS.flatMap((length) => readContent(`${language}/answers-${length}.txt`));
}

const SAMPLED_PHRASES = 100;

/** Evenly from each category, under its heading. */
function sampleOf(lines: readonly string[]): string[] {
  const step = Math.ceil(lines.length / SAMPLED_PHRASES);
  let inCategory = 0;
  return lines.filter((line) => {
    inCategory = line.startsWith("[") ? -1 : inCategory + 1;
    return inCategory < 0 || inCategory % step === 0;
  });
}

async function buildLanguage(language: WordLanguage): Promise<void> {
  const typed = (word: string): string => normalise(word, language);
  // The files of one length are merged at load, so each word needs to be in only one of them.
  const written = new Set(readAnswers(language).map(typed));
  for (const length of WORD_LENGTHS) {
    const answers = readContent(`${language}/answers-${length}.txt`);
    await write(listPath(language, `answers-${length}`), encodeWords(answers));
  }
  for (const name of guessSourcesOf(language)) {
    const fresh = readGuesses(language, name).filter((word) => !written.has(word));
    for (const word of fresh) written.add(word);
    for (const length of WORD_LENGTHS) {
      const text = encodeWords(fresh.filter((word) => word.length === length));
      await write(listPath(language, `${name}-${length}`), text);
    }
  }
  for (const name of ["blocked", "names", "easy"]) {
    await write(
      listPath(language, name),
      encodeWords(readContent(`${language}/${name}.txt`).map(typed)),
    );
  }
  const phrases = readContent(`${language}/phrases.txt`);
  await write(`${language}/phrases.txt`, toLines(phrases));
  await write(`${language}/phrases-sample.txt`, toLines(sampleOf(phrases)));
  await write(`${language}/nicknames.txt`, toLines(readContent(`${language}/nicknames.txt`)));

  const daily = join(CONTENT_FOLDER, language, "daily");
  await cp(daily, join(WORDS_FOLDER, language, "daily"), { recursive: true });
}

async function buildDefinitions(): Promise<void> {
  const lines = [...defineWords(readAnswers("en"))].map((entry) => entry.join("\t")).sort();
  for (const letter of keysOf("en").join("")) {
    const text = toLines(lines.filter((line) => line.startsWith(letter)));
    await write(`en/definitions/${letter}.txt`, text);
  }
}

// Writes the folder that src/core/words/files.ts reads, from `content` and pinned packages.
const stamp = join(WORDS_FOLDER, ".built");
const version = wordsVersion();
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== version) {
  await rm(WORDS_FOLDER, { recursive: true, force: true });
  // Compressing takes other threads, so it goes on while the next language is expanded.
  const compressing = [];
  for (const language of LANGUAGES) {
    await buildLanguage(language);
    if (language === "en") await buildDefinitions();
    compressing.push(compressFiles(filesIn(join(WORDS_FOLDER, language))));
  }
  await Promise.all(compressing);
  for (const [path, text] of Object.entries(notices())) await write(path, text);
  await writeFile(stamp, version);
}
await copyFile("NOTICE.md", join(WORDS_FOLDER, "NOTICE.txt"));

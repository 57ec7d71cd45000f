/** Reads each format at 10,000 and at 100,000 rows. Linear time shows as a ratio near 10. */
import { strToU8 } from "fflate";
import { writeXlsx } from "hucre";
import { MAX_ENTRIES } from "../src/packs/limits.ts";
import { exportJson } from "../src/packs/own-json.ts";
import { readPack } from "../src/packs/read.ts";
import { median } from "./solver-measure.ts";

const RUNS = 5;

function wordsOf(count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    (26 ** 4 + index).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit))),
  );
}

function workbook(words: readonly string[]): Promise<Uint8Array> {
  return writeXlsx({
    sheets: [{ name: "Words", rows: words.map((word) => [word, `Not ${word}`]) }],
  });
}

function lines(line: (word: string) => string): (words: readonly string[]) => Uint8Array {
  return (words) => strToU8(words.map(line).join(""));
}

const FILES: Record<string, (words: readonly string[]) => Uint8Array | Promise<Uint8Array>> = {
  "plain lines": lines((word) => `${word}\n`),
  "one line": lines((word) => `${word}, `),
  "CSV with hints": lines((word) => `${word},Things,"Two ${word}s, or one"\r\n`),
  "unclosed quotes": lines((word) => `${word};"a hint\n`),
  JSON: (words) =>
    strToU8(exportJson({ name: "", language: "en", entries: words.map((text) => ({ text })) })),
  workbook,
};

async function medianMs(file: Uint8Array, rows: number): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    const reading = await readPack(file);
    if ("failed" in reading || reading.entries.length !== rows) throw new Error("Rows were lost.");
    times.push(performance.now() - start);
  }
  return median(times);
}

const results: Record<string, object> = {};
for (const [name, make] of Object.entries(FILES)) {
  // The large file goes first, so that both sizes run on warm code.
  const large = await medianMs(await make(wordsOf(MAX_ENTRIES)), MAX_ENTRIES);
  const small = await medianMs(await make(wordsOf(MAX_ENTRIES / 10)), MAX_ENTRIES / 10);
  const ratio = Number((large / small).toFixed(1));
  results[name] = { "10,000 (ms)": Math.round(small), "100,000 (ms)": Math.round(large), ratio };
}
console.table(results);

/** Reads each format at 10,000 and at 100,000 rows. Linear time shows as a ratio near 10. */
import { strToU8, zipSync } from "fflate";
import { exportJson } from "../src/packs/json.ts";
import { MAX_ENTRIES } from "../src/packs/limits.ts";
import { readPack } from "../src/packs/read.ts";

const RUNS = 5;

function wordsOf(count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    (26 ** 4 + index).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit))),
  );
}

function workbook(words: readonly string[]): Uint8Array {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = words.map((word) => `<row>${cell(word)}${cell(`Not ${word}`)}</row>`);
  return zipSync({
    "xl/workbook.xml": strToU8('<sheet name="Words" r:id="a"/>'),
    "xl/_rels/workbook.xml.rels": strToU8('<Relationship Id="a" Target="worksheets/a.xml"/>'),
    "xl/worksheets/a.xml": strToU8(`<sheetData>${rows.join("")}</sheetData>`),
  });
}

function lines(line: (word: string) => string): (words: readonly string[]) => Uint8Array {
  return (words) => strToU8(words.map(line).join(""));
}

const FILES: Record<string, (words: readonly string[]) => Uint8Array> = {
  "plain lines": lines((word) => `${word}\n`),
  "one line": lines((word) => `${word}, `),
  "CSV with hints": lines((word) => `${word},Things,"Two ${word}s, or one"\r\n`),
  "unclosed quotes": lines((word) => `${word};"a hint\n`),
  JSON: (words) =>
    strToU8(exportJson({ name: "", language: "en", entries: words.map((text) => ({ text })) })),
  workbook,
};

function medianMs(file: Uint8Array, rows: number): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const reading = readPack(file);
    if ("failed" in reading || reading.entries.length !== rows) throw new Error("Rows were lost.");
    return performance.now() - start;
  });
  return times.sort((one, other) => one - other)[Math.floor(RUNS / 2)] ?? Number.NaN;
}

const results = Object.entries(FILES).map(([name, make]) => {
  // The large file goes first, so that both sizes run on warm code.
  const large = medianMs(make(wordsOf(MAX_ENTRIES)), MAX_ENTRIES);
  const small = medianMs(make(wordsOf(MAX_ENTRIES / 10)), MAX_ENTRIES / 10);
  const ratio = Number((large / small).toFixed(1));
  return [name, { "10,000 (ms)": Math.round(small), "100,000 (ms)": Math.round(large), ratio }];
});
console.table(Object.fromEntries(results));

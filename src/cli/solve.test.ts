import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { solveCommand } from "./solve.ts";
import { describeVerdict, progressBar, verdictOf } from "./solve-report.ts";

const folder = mkdtempSync(join(tmpdir(), "doedle-solve-"));
let files = 0;
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(content) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, content);
  return path;
}

async function run(...args) {
  const result = { out: "", err: "", code: 0 };
  vi.spyOn(console, "log").mockImplementation((text) => {
    result.out += `${text}\n`;
  });
  const writeErr = (text) => {
    result.err += text;
  };
  vi.spyOn(console, "error").mockImplementation((text) => writeErr(`${text}\n`));
  try {
    await solveCommand()
      .exitOverride()
      .configureOutput({ writeErr })
      .parseAsync(args, { from: "user" });
    result.code = process.exitCode ?? 0;
  } catch (error) {
    if (!error.exitCode) throw error;
    result.code = error.exitCode;
  }
  process.exitCode = undefined;
  return result;
}

const TRAP = file("batch\nlatch\nmatch\npatch\n");
const PROBE = file("blimp\n");

test("--json prints every game", async () => {
  const { out, err, code } = await run("--answers", TRAP, "--guesses", PROBE, "--json");
  expect({ err, code }).toEqual({ err: "", code: 0 });
  expect(JSON.parse(out)).toEqual({
    total: 8,
    average: 2,
    worst: 2,
    games: {
      BATCH: ["BLIMP", "BATCH"],
      LATCH: ["BLIMP", "LATCH"],
      MATCH: ["BLIMP", "MATCH"],
      PATCH: ["BLIMP", "PATCH"],
    },
  });
});

test("--prove says that no strategy does better, in words and in JSON", async () => {
  const args = ["--answers", TRAP, "--guesses", PROBE, "--prove"];
  expect((await run(...args)).out).toMatch(/\nProven: no strategy does better.\n$/);
  expect(JSON.parse((await run(...args, "--opener", "batch", "--json")).out)).toMatchObject({
    total: 10,
    proven: true,
    bound: { missed: 0, total: 10 },
  });
});

test("a proof that is cut short says how far its bound is", () => {
  const games = new Map([["BATCH", ["BLIMP", "LATCH", "BATCH"]]]);
  expect(describeVerdict(verdictOf(3, 2), games)).toBe(
    "Not proven: every strategy needs at least 2 guesses, 1 fewer than these.",
  );
});

test("missed answers are shown in the histogram, named, and end in exit 1", async () => {
  const { out, err, code } = await run(
    "--answers",
    TRAP,
    "--opener",
    "batch",
    "--rows",
    "3",
    "--hard",
  );
  expect(out).toMatch(/^4 games, opening with BATCH\n9 guesses: 2.2500 a game, 3 at most\n/);
  expect(out).toMatch(/ 3 │█+ 1\nmissed │█+ 1\n$/);
  expect(err).toMatch(/^1 answer was not found within 3 rows: [LMP]ATCH\n$/);
  expect(code).toBe(1);
});

test("the built-in lists are chosen by language and length", async () => {
  const answers = Object.keys(
    JSON.parse((await run("--language", "da", "--length", "7", "--json")).out).games,
  );
  expect(answers.every((word) => word.length === 7)).toBe(true);
  expect(answers.some((word) => word.includes("Ø"))).toBe(true);
});

test.each([
  {
    name: "a byte-order mark, CRLF, padding and a repeat",
    content: "\uFEFFkäse \r\n\r\nHASE\r\nhase",
    words: ["KÄSE", "HASE"],
  },
  { name: "UTF-16", content: Buffer.from("\uFEFFkäse\nhase", "utf16le"), words: ["KÄSE", "HASE"] },
  {
    name: "Windows-1252",
    content: Buffer.from("sørge\rsorte", "latin1"),
    words: ["SØRGE", "SORTE"],
  },
  { name: "ß in a list of one length", content: "soße\nhase", words: ["HASE", "SOSSE"] },
  {
    name: "a first word that could be a column name",
    content: "words\ntitle\ncrane",
    words: ["WORDS", "TITLE", "CRANE"],
  },
  { name: "another script", content: "мама\nпапа", words: ["МАМА", "ПАПА"] },
  {
    name: "one comma-separated line",
    content: "crane, slate, trace",
    words: ["CRANE", "SLATE", "TRACE"],
  },
  {
    name: "a pack of mixed lengths",
    content: "word;hint\ngiraffe;tall\nlion;proud\npolar bear;white\n",
    words: ["LION", "GIRAFFE"],
    note: /1 row left out for not being a single word/,
  },
])("reads $name", async ({ content, words, note = /^$/ }) => {
  const { out, err } = await run("--answers", file(content), "--json");
  expect(Object.keys(JSON.parse(out).games)).toEqual(words);
  expect(err).toMatch(note);
});

test.each([
  {
    name: "a missing file",
    args: ["--answers", join(folder, "none")],
    message: /none .*(no such file|does not exist)/,
  },
  { name: "a folder", args: ["--guesses", folder], message: /directory|folder/ },
  { name: "an empty file", args: ["--answers", file("")], message: /is empty/ },
  { name: "a PDF", args: ["--answers", file("%PDF-1.7\n")], message: /is a PDF/ },
  {
    name: "only phrases",
    args: ["--answers", file("ice cream\nhot dog")],
    message: /no single word/,
  },
  {
    name: "guesses of another length",
    args: ["--guesses", file("lion")],
    message: /no words of 5 letters/,
  },
  {
    name: "a length that the file lacks",
    args: ["--answers", TRAP, "--length", "6"],
    message: /no words of 6/,
  },
  { name: "a length that is not built in", args: ["--length", "3"], message: /4 to 8 letters/ },
  {
    name: "a short opener",
    args: ["--opener", "cat"],
    message: /3 letters, but the answers have 5/,
  },
  {
    name: "an opener that is no word",
    args: ["--opener", "qqqqq"],
    message: /not among the accepted/,
  },
  { name: "no rows", args: ["--rows", "0"], message: /whole number from 1 to 100/ },
  { name: "half a row", args: ["--rows", "2.5"], message: /whole number/ },
  { name: "an unknown language", args: ["--language", "fi"], message: /en, de, da/ },
])("refuses $name in one line", async ({ args, message }) => {
  const { out, err, code } = await run(...args);
  expect({ out, code }).toEqual({ out: "", code: 1 });
  expect(err).toMatch(/^error: .*\n$/);
  expect(err).toMatch(message);
});

test.each([
  { isTTY: true, lines: [expect.stringMatching(/^\rSALET █{20}░{20} 50%/), "\r\x1b[K"] },
  { isTTY: false, lines: [] },
])(
  "the progress bar is drawn only when it changes, and on a terminal: $isTTY",
  ({ isTTY, lines }) => {
    const written = [];
    const show = progressBar({ isTTY, write: (text) => written.push(text) });
    for (const share of [0.5, 0.501]) show({ share, opener: "SALET" });
    show(null);
    expect(written).toEqual(lines);
  },
);

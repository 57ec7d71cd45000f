import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "../core/letters.ts";
import { checkEntries } from "./check.ts";
import { exportCsv } from "./csv.ts";
import { exportJson } from "./json.ts";
import { decodeLink, encodeLink } from "./link.ts";
import { readPack } from "./read.ts";
import { fixture, read, workbook } from "./testing/packs.ts";

const RUNS = { seed: 4, numRuns: 500 };
const PIECES = [
  ...`"',;|\t\n\r =+-@#:[]{}*äßøé’\u0301\u200D\uFEFF\0😀`,
  ...["cat", "cats", "Word", "Hint", "1. ", " - ", "<b>", "&amp;", "&lt;", "{{c1::", "}}", "```"],
  ...["sep=", "#separator:", "#columns:", "long text ".repeat(12)],
];
const awkward = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }),
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.string(),
);
const packs = fc
  .record({
    language: fc.constantFrom(...LANGUAGES),
    drafts: fc.array(fc.record({ text: awkward, category: awkward, hint: awkward })),
  })
  .map(({ language, drafts }) => ({
    name: "A pack",
    language,
    entries: checkEntries(drafts, language).entries,
  }));
const mutated = (bytes) =>
  fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1 }).map((changes) => {
    const copy = bytes.slice();
    for (const [at, byte] of changes) copy[at] = byte;
    return copy;
  });

test.each([
  ["any bytes", fc.uint8Array({ maxLength: 300 })],
  [
    "awkward text",
    fc.array(awkward, { maxLength: 30, size: "max" }).map((texts) => texts.join("")),
  ],
  ["any JSON", fc.json()],
  ["a mutated pack", mutated(fixture("pack-v1.json"))],
  ["a mutated zipped pack", mutated(fixture("pack-v1.zip"))],
  ["a mutated workbook", mutated(fixture("openpyxl.xlsx"))],
  [
    "a workbook with mutated XML",
    mutated(workbook('<row r="2"><c r="B2" t="str"><v>cat</v></c></row>'.repeat(9), 0)),
  ],
])("%s gives a failure or valid entries, and never throws", (_, inputs) => {
  const holds = (input) => {
    const result = readPack(input);
    if ("failed" in result) return;
    const { entries, language } = result;
    expect(checkEntries(entries, language)).toEqual({ entries, skipped: [] });
  };
  fc.assert(fc.property(inputs, holds), RUNS);
});

test("export and then import changes nothing", () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const holds = (pack, locale) => {
    const { language, entries } = pack;
    const same = { language, entries, skipped: [] };
    expect(read(bytes(exportJson(pack)))).toMatchObject({ ...same, title: pack.name });
    const csv = bytes(exportCsv(pack, locale));
    expect(read(csv, { language })).toMatchObject(same);
    expect(read(csv).entries).toEqual(entries);
    expect(decodeLink(encodeLink(pack).fragment)).toEqual(pack);
  };
  fc.assert(fc.property(packs, fc.constantFrom(...LANGUAGES), holds), RUNS);
});

test("each row of a table becomes an entry or is listed as skipped", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."abя1 -.:"), maxLength: 5 });
  const holds = (rows) => {
    const lines = rows.map(([text, hint]) => `${text};${hint}!`);
    const { entries, skipped } = read(["Word;Hint", ...lines].join("\n"));
    expect(entries.length + skipped.length).toBe(rows.length);
  };
  fc.assert(fc.property(fc.array(fc.tuple(cell, cell)), holds), RUNS);
});

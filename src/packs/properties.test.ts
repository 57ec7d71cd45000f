import fc from "fast-check";
import { expect, test } from "vitest";
import { samples } from "../../test/support/samples.ts";
import { LANGUAGES } from "../core/languages/language.ts";
import { PACK_LANGUAGES } from "../core/languages/pack-languages.ts";
import { checkEntries } from "./check.ts";
import { exportCsv } from "./csv.ts";
import { decodeLink, encodeLink } from "./link.ts";
import { exportJson } from "./own-json.ts";
import { readPack } from "./read.ts";
import { fixture, read, workbook } from "./testing/packs.ts";

const RUNS = { seed: 4, numRuns: samples(500) };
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
    language: fc.constantFrom(...PACK_LANGUAGES),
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
])("%s gives a failure or valid entries, and never throws", async (_, inputs) => {
  const holds = async (input) => {
    const result = await readPack(input);
    if ("failed" in result) return;
    const { entries, language } = result;
    expect(checkEntries(entries, language)).toEqual({ entries, skipped: [] });
  };
  await fc.assert(fc.asyncProperty(inputs, holds), RUNS);
});

test("export and then import changes nothing", async () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const holds = async (pack, locale) => {
    const { language, entries } = pack;
    const same = { language, entries, skipped: [] };
    expect(await read(bytes(exportJson(pack)))).toMatchObject({ ...same, title: pack.name });
    const csv = bytes(exportCsv(pack, locale));
    expect(await read(csv, { language })).toMatchObject(same);
    expect(await read(csv)).toMatchObject(same);
    expect(await decodeLink(encodeLink(pack).fragment)).toEqual(pack);
  };
  await fc.assert(fc.asyncProperty(packs, fc.constantFrom(...LANGUAGES), holds), RUNS);
});

test("each row of a table becomes an entry or is listed as skipped", async () => {
  const cell = fc.string({ unit: fc.constantFrom(..."abя1 -.:"), maxLength: 5 });
  const holds = async (rows) => {
    const lines = rows.map(([text, hint]) => `${text};${hint}!`);
    const { entries, skipped } = await read(["Word;Hint", ...lines].join("\n"));
    expect(entries.length + skipped.length).toBe(rows.length);
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.tuple(cell, cell)), holds), RUNS);
});

/** Lines in every shape that the reader knows, mixed at random. Each "W" becomes a word of its own. */
const LINES = [
  ...[
    "W",
    "W W W W W",
    "",
    "",
    "- W",
    "1. W",
    "2.\tW - W W",
    "# W",
    "## W W",
    "W:",
    "[W]",
    "**W**",
    "// W",
  ],
  ...[
    "W,W",
    "W, W",
    "W, W, W, W",
    "W;W;W",
    ";W",
    "W\tW",
    "W\t\tW\tW",
    "| W | W |",
    "|---|---|",
    "W - W",
    "W: W",
    "W:W",
  ],
  ...[
    '"W, W",W',
    '"W',
    'W"',
    "W /// W",
    "<b>W</b>;W<br>W",
    "Week 1 W",
    "Week 2: W, W, W",
    "Name: ____ W: ____",
  ],
  ...[
    "Word,Hint",
    "Word;W;Category",
    "EN\tDE",
    "7,W",
    "#separator:tab",
    "{{c1::W}} W\tW",
    "W,W;W,W",
  ],
];
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constant("W"),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("word", "hint", "words", "label", "id", "farm"), tie("json"), {
      maxKeys: 4,
    }),
  ),
}));
const lines = (shapes) =>
  fc.array(fc.constantFrom(...shapes), { maxLength: 7 }).map((all) => all.join("\n"));

test.each([
  ["mixed lines", lines(LINES)],
  ["like lines", fc.subarray(LINES, { minLength: 1, maxLength: 3 }).chain(lines)],
  ["JSON", fc.array(json, { maxLength: 3 }).map((value) => JSON.stringify(value, null, 1))],
])("every word of %s is in an entry, an unused column or a skipped row", async (_, files) => {
  const holds = async (template) => {
    const words = [];
    const file = template.replace(/\bW\b/g, () => {
      words.push(
        `q${[...String(100 + words.length)].map((digit) => "abcdefghik"[digit]).join("")}`,
      );
      return words.at(-1);
    });
    const reading = await readPack(file, { language: "en" });
    if ("failed" in reading) return;
    const { entries, skipped, header, title, columns, samples } = reading;
    const unused = samples.filter((_, at) => columns[at] === "ignore");
    // Only the start of a long row or column is shown.
    const isWhole =
      unused.every(({ length }) => length < 8) && !skipped.some(({ text }) => text.endsWith("…"));
    const shown = JSON.stringify([entries, skipped, header, title, unused]);
    if (isWhole) expect(words.filter((word) => !shown.includes(word))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(files, holds), { ...RUNS, numRuns: samples(2000) });
});

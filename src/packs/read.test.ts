import { describe, expect, test } from "vitest";
import { decodeText } from "./decode.ts";
import { MAX_ENTRIES, MAX_FILE_BYTES } from "./limits.ts";
import { readPack } from "./read.ts";
import { read, summarise, zip } from "./testing/packs.ts";

const latin = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8 with a mark", Buffer.from("\uFEFFKäse’s"), "utf-8"],
  ["UTF-16 with a mark", utf16("\uFEFFKäse’s"), "utf-16le"],
  ["UTF-16 without one", utf16("Käse’s"), "utf-16le"],
  ["big-endian UTF-16", utf16("Käse’s").swap16(), "utf-16be"],
  ["Windows-1252", latin("K\xE4se\x92s"), "windows-1252"],
  ["Mac Roman", latin("K\x8Ase\xD5s"), "macintosh"],
])("decodes %s", (_, bytes, encoding) => {
  expect(decodeText(bytes)).toEqual({ text: "Käse’s", encoding });
});

test("decodes a file that was joined from two encodings", () => {
  expect(decodeText(Buffer.concat([Buffer.from("Bär\n"), latin("Löwe")])).text).toBe("Bär\nLöwe");
});

test.each([
  ["umlauts", "Hund\nKatze\nMaus\nPferd\nBär", "de"],
  ["German without umlauts", "Katze\nSchwein\nPferd", "de"],
  ["Danish letters", "hund\nkat\nræv\nhest", "da"],
  ["a well-known loan word", "tiger\ndoppelgänger\nzebra", "en"],
  ["a name in an English list", "house\nweather\nMalmö\nwindow\ncastle", "en"],
  ["umlauts in the hints only", "cheese;Käse\nlion;Löwe", "en"],
  ["English words under German names", "Wort;Bedeutung\nhouse;Haus\nteacher;Lehrer", "en"],
  ["a column named for its language", "Dansk;Engelsk\nhund;dog", "da"],
])("guesses the language from %s", (_, text, language) => {
  expect(read(text).language).toBe(language);
});

describe("options", () => {
  test.each([
    ["a language folds foreign letters", "Bär", { language: "en" }, ["BAR"]],
    ["a language picks its column", "English,German\ndog,Hund", { language: "de" }, ["HUND (dog)"]],
    ["columns", "dog;Hund", { columns: ["category", "text"] }, ["HUND [dog]"]],
    ["a header", "Land;Stadt\nPeru;Lima", { header: true }, ["PERU (Lima)"]],
    ["no header", "word\ncat", { header: false }, ["WORD", "CAT"]],
    ["no separator", "Hi, Bob\nBye, Al", { separator: "none" }, ["HI, BOB", "BYE, AL"]],
  ])("%s", (_, text, options, expected) => {
    expect(summarise(read(text, options))).toEqual(expected);
  });
});

test("describes what it found, for a preview", () => {
  expect(read(latin("Woche 3\nNr;Wort;Hinweis\n1;Bär\n2;Ñ;x\n3;Ðað;y"))).toEqual({
    entries: [{ text: "BÄR" }, { text: "N", hint: "x" }],
    hasArticles: false,
    skipped: [
      { line: 1, reason: "title", text: "Woche 3" },
      { line: 5, reason: "no-key", text: "Ðað", letter: "Ð" },
    ],
    language: "de",
    format: "csv",
    encoding: "windows-1252",
    separator: ";",
    title: "Woche 3",
    header: ["Nr", "Wort", "Hinweis"],
    columns: ["ignore", "text", "hint"],
    sample: [
      { line: 3, cells: ["1", "Bär", ""] },
      { line: 4, cells: ["2", "Ñ", "x"] },
      { line: 5, cells: ["3", "Ðað", "y"] },
    ],
  });
});

test.each([
  ["xls", latin("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")],
  ["ods", zip({ mimetype: "", "content.xml": "<a/>" })],
  ["document", zip({ "[Content_Types].xml": "<a/>", "word/document.xml": "<a/>" })],
  ["apkg", zip({ "collection.anki21": "x" })],
  ["archive", zip({ "words.csv": "cat" })],
  ["pdf", latin("%PDF-1.7\n")],
  ["image", latin("\x89PNG\r\n\x1A\n")],
  ["markup", "<!DOCTYPE html><p>cat"],
  ["binary", new Uint8Array(100)],
])("names a file of the kind %s", (kind, input) => {
  expect(readPack(input)).toEqual({ failed: "unsupported", kind });
});

test.each([
  ["blank text", " \n\n", "empty"],
  ["one byte too many", new Uint8Array(MAX_FILE_BYTES + 1), "too-large"],
  ["one row too many", "cat\n".repeat(MAX_ENTRIES + 1), "too-many-entries"],
  ["too many on one line", "cat,".repeat(MAX_ENTRIES + 1), "too-many-entries"],
  [
    "too many in a zipped pack, before it is parsed",
    zip({ "doedle-pack.json": `[${"[],".repeat(3 * MAX_ENTRIES)}` }),
    "too-many-entries",
  ],
  ["a very wide table", `${"a b;".repeat(200)}\nc;d`, "too-many-columns"],
  ["cut-off JSON", '{"entries":[{"text":"CA', "damaged-json"],
  ["JSON with a comment", '// words\n["cat"]', "damaged-json"],
  ["other JSON", '{"cat":1}', "not-a-pack"],
  ["a later version", '{"format":"doedle-pack","version":2}', "newer-version"],
])("refuses %s", (_, input, failed) => {
  expect(readPack(input)).toMatchObject({ failed });
});

test("reads the most rows allowed, below a header", () => {
  const { entries, skipped } = read(`Word,Hint\n${"cat,pet\n".repeat(MAX_ENTRIES)}`);
  expect(entries.length + skipped.length).toBe(MAX_ENTRIES);
});

test.each([
  ["words", '[\n"cat",\n\n"cat",\nnull]', ["CAT", "4 duplicate", "5 nothing-to-guess"]],
  [
    "objects",
    '[{"clue":"a \\"[,","word":"cat"},\n{"word":7}]',
    ['CAT (a "[,)', "2 nothing-to-guess"],
  ],
])("reads a JSON array of %s, with the file's lines", (_, json, expected) => {
  expect(summarise(read(json))).toEqual(expected);
});

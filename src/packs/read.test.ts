import { describe, expect, test } from "vitest";
import { decodeText } from "./decode.ts";
import { MAX_ENTRIES, MAX_FILE_BYTES } from "./limits.ts";
import { readPack } from "./read.ts";
import { read, summarise, zip } from "./testing/packs.ts";

const latin = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8 with a mark", Buffer.from("\uFEFFKäse’s"), "utf-8"],
  ["UTF-16 with a mark", utf16("\uFEFFKäse’s"), "utf-16"],
  ["UTF-16 without one", utf16("Käse’s"), "utf-16le"],
  ["big-endian UTF-16", utf16("Käse’s").swap16(), "utf-16be"],
  ["Windows-1252", latin("K\xE4se\x92s"), "windows-1252"],
  ["Mac Roman", latin("K\x8Ase\xD5s"), "macintosh"],
])("decodes %s", async (_, bytes, encoding) => {
  expect(decodeText(bytes)).toEqual({ text: "Käse’s", encoding });
});

test.each([
  ["Spanish", "el pan,bread\nla leche,milk\nla piña,pineapple", "es"],
  ["French", "le chien\nl'eau\nla forêt", "fr"],
  ["Italian", "il cane\nla città\ngli occhi", "it"],
  ["Dutch", "het huis\nde kaas\nijs", "nl"],
  ["Portuguese", "o pão\na maçã\nleite", "pt"],
  ["Swedish", "en häst\nett äpple\nblå", "sv"],
  ["Polish", "jabłko\nżaba\npies", "pl"],
  ["Greek", "σκύλος\nγάτα", "el"],
  ["Ukrainian", "кіт\nпес\nїжак", "uk"],
  ["Turkish", "kedi\nköpek\nışık\nağaç", "tr"],
  ["English too short for statistics", "cat\ndog", "en"],
  ["a language code", "FR,EN\nchat,cat", "fr"],
  ["umlauts", "Hund\nKatze\nMaus\nPferd\nBär", "de"],
  ["German without umlauts", "Katze\nSchwein\nPferd", "de"],
  ["Danish letters", "hund\nkat\nræv\nhest", "da"],
  ["a well-known loan word", "tiger\ndoppelgänger\nzebra", "en"],
  ["a name in an English list", "house\nweather\nMalmö\nwindow\ncastle", "en"],
  ["umlauts in the hints only", "cheese;Käse\nlion;Löwe", "en"],
  ["English words under German names", "Wort;Bedeutung\nhouse;Haus\nteacher;Lehrer", "en"],
  ["a column named for its language", "Dansk;Engelsk\nhund;dog", "da"],
])("guesses the language from %s", async (_, text, language) => {
  expect((await read(text)).language).toBe(language);
});

describe("options", () => {
  test.each([
    ["a language folds foreign letters", "Bär", { language: "en" }, ["BAR"]],
    ["a language picks its column", "English,German\ndog,Hund", { language: "de" }, ["HUND (dog)"]],
    ["columns", "dog;Hund", { columns: ["category", "text"] }, ["HUND [dog]"]],
    ["a header", "Land;Stadt\nPeru;Lima", { header: true }, ["PERU (Lima)"]],
    ["no header", "word\ncat", { header: false }, ["WORD", "CAT"]],
    ["any separator", "cat-pet\ncow-moos", { separator: "-" }, ["CAT (pet)", "COW (moos)"]],
    ["alternating lines", "cat\nKatze", { shape: "alternate" }, ["CAT (Katze)"]],
    ["lines to skip", "cat\ndog\ncow", { skipLines: 2 }, ["COW", "1 title", "2 title"]],
    ["an encoding", latin("pi\xF1a"), { encoding: "windows-1252", language: "es" }, ["PIÑA"]],
    ["no separator", "Hi, Bob\nBye, Al", { separator: "none" }, ["HI, BOB", "BYE, AL"]],
  ])("%s", async (_, text, options, expected) => {
    expect(summarise(await read(text, options))).toEqual(expected);
  });
});

test("describes what it found, for a preview", async () => {
  expect(
    await read(latin("Woche 3\nNr;Wort;Hinweis\n1;Bär\n2;Ñ;x\n3;Ðað;y"), { language: "de" }),
  ).toMatchObject({
    entries: [{ text: "Bär" }, { text: "Ñ", hint: "x" }],
    skipped: [
      { line: 1, reason: "title", text: "Woche 3" },
      { line: 5, reason: "no-key", text: "Ðað · y", letter: "Ð" },
    ],
    language: "de",
    format: "text",
    encoding: "windows-1252",
    cut: { separator: ";", shape: "rows" },
    title: "Woche 3",
    header: ["Nr", "Wort", "Hinweis"],
    columns: ["ignore", "text", "hint"],
    samples: [
      ["1", "2", "3"],
      ["Bär", "Ñ", "Ðað"],
      ["x", "y"],
    ],
  });
});

test.each([
  ["xls", latin("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")],
  ["document", zip({ mimetype: "", "content.xml": "<a/>" })],
  ["document", zip({ "[Content_Types].xml": "<a/>", "ppt/presentation.xml": "<a/>" })],
  ["apkg", zip({ "collection.anki21": "x" })],
  ["archive", zip({ "words.csv": "cat" })],
  ["pdf", latin("%PDF-1.7\n")],
  ["image", latin("\x89PNG\r\n\x1A\n")],
  ["markup", "<!DOCTYPE html><p>cat"],
  ["binary", new Uint8Array(100)],
])("names a file of the kind %s", async (kind, input) => {
  expect(await readPack(input)).toEqual({ failed: "unsupported", kind });
});

test.each([
  ["blank text", " \n\n", "empty"],
  ["one byte too many", new Uint8Array(MAX_FILE_BYTES + 1), "too-large"],
  ["one row too many", "cat\n".repeat(MAX_ENTRIES + 1), "too-many-entries"],
  ["too many on one line", "cat,".repeat(MAX_ENTRIES + 1), "too-many-entries"],
  [
    "too many in a zipped pack, before it is parsed",
    zip({ "doedle-pack.json": `[${"[],".repeat(7 * MAX_ENTRIES)}` }),
    "too-many-entries",
  ],
  ["a very wide table", `${"a b;".repeat(200)}\nc;d`, "too-many-columns"],
  ["cut-off JSON", '{"entries":[{"text":"CA', "damaged-json"],
  ["JSON with a comment", '// words\n["cat"]', "damaged-json"],
  ["JSON that is nested too deeply", `${"[".repeat(21)}"cat"${"]".repeat(21)}`, "not-a-pack"],
  ["a later version", '{"format":"doedle-pack","version":4}', "newer-version"],
])("refuses %s", async (_, input, failed) => {
  expect(await readPack(input)).toMatchObject({ failed });
});

test("reads the most rows allowed, below a header", async () => {
  const { entries, skipped } = await read(`Word,Hint\n${"cat,pet\n".repeat(MAX_ENTRIES)}`);
  expect(entries.length + skipped.length).toBe(MAX_ENTRIES);
});

test.each([
  ["words", '[\n"cat",\n\n"cat",\nnull]', ["CAT", "4 duplicate", "5 nothing-to-guess"]],
  [
    "objects",
    '[{"clue":"a \\"[,","word":"cat"},\n{"word":7}]',
    ['CAT (a "[,)', "2 nothing-to-guess"],
  ],
])("reads a JSON array of %s, with the file's lines", async (_, json, expected) => {
  expect(summarise(await read(json))).toEqual(expected);
});

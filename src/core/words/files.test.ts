import { describe, expect, test } from "vitest";
import { loadBlocked, loadDefinition, loadLexicon } from "./files.ts";
import { loadPhrases } from "./phrases.ts";
import { encodeWords } from "./tree-coding.ts";

/** Fails on any other path, which shows that a loader reads only what it needs. */
const folder = (files) => async (path) => {
  if (!(path in files)) throw new Error(`No file ${path}`);
  return files[path];
};

describe("loadLexicon", () => {
  test("merges the answers and every source of one length into sorted guesses", async () => {
    const read = folder({
      "de/answers-4.tree.txt": encodeWords(["HAUS", "MAUS"]),
      "de/guesses-igerman-4.tree.txt": encodeWords(["BÄRS", "HAUS", "HAUT"]),
      "de/guesses-extra-4.tree.txt": encodeWords(["ADER"]),
      "de/guesses-own-4.tree.txt": "",
      "de/guesses-names-4.tree.txt": encodeWords(["KÖLN"]),
    });
    const { answers, guesses } = await loadLexicon(read, "de", 4);
    expect(answers).toEqual(["HAUS", "MAUS"]);
    expect([...guesses]).toEqual(["ADER", "BÄRS", "HAUS", "HAUT", "KÖLN", "MAUS"]);
  });

  test("fails when a source is missing, rather than refuse its words in play", async () => {
    const read = folder({ "en/answers-5.tree.txt": encodeWords(["CRANE"]) });
    await expect(loadLexicon(read, "en", 5)).rejects.toThrow("en/guesses-5.tree.txt");
  });
});

test("loadBlocked reads words of mixed lengths", async () => {
  const blocked = await loadBlocked(
    folder({ "en/blocked.tree.txt": encodeWords(["DARN", "DARNED"]) }),
    "en",
  );
  expect(blocked).toEqual(new Set(["DARN", "DARNED"]));
});

test.each([
  ["headings", "[Dyr]\nIsbjørn\n[Mad]\nRød grød\n"],
  ["Windows line ends", "[Dyr]\r\nIsbjørn\r\n[Mad]\r\nRød grød\r\n"],
  ["comments and blank lines", "# Note\n\n[Dyr]\nIsbjørn\n\n[Mad]\n# Note\nRød grød"],
  ["an empty category", "[Tom]\n[Dyr]\nIsbjørn\n[Mad]\nRød grød"],
])("loadPhrases reads %s", async (_, text) => {
  expect(await loadPhrases(folder({ "da/phrases.txt": text }), "da")).toEqual([
    { text: "Isbjørn", category: "Dyr" },
    { text: "Rød grød", category: "Mad" },
  ]);
});

test.each([
  ["a word", "CARTON", "(noun) a box"],
  ["a word that begins another", "CART", "(noun) a wagon"],
  ["null for the beginning of a word", "CAR", null],
  ["null for a word that has no file", "ÆBLE", null],
  ["null for a path", "../X", null],
  ["null for no word", "", null],
])("loadDefinition gives %s", async (_, word, definition) => {
  const read = folder({ "en/definitions/C.txt": "CARTON\t(noun) a box\nCART\t(noun) a wagon\n" });
  expect(await loadDefinition(read, word)).toBe(definition);
});

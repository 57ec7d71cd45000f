import { expect, test } from "vitest";
import { MAX_HINT_LENGTH } from "../core/words/pack.ts";
import { checkEntries } from "./check.ts";
import { summarise } from "./testing/packs.ts";

test.each([
  ["ß and accents", ["Straße", "café"], ["STRASSE", "CAFE"]],
  ["odd spaces and apostrophes", ["\u00A0it’s\u200B  o´k"], ["IT'S O'K"]],
  ["a duplicate in another form", ["Bär", "BA\u0308R"], ["BÄR", "2 duplicate"]],
  ["another script", ["кот"], ["1 no-key"]],
  ["no letters", ["1984", "", "#N/A"], [1, 2, 3].map((line) => `${line} nothing-to-guess`)],
  ["a long word or phrase", ["a".repeat(25), "ab ".repeat(21)], ["1 too-long", "2 too-long"]],
  ["a wrong encoding", ["K\uFFFDse", "KÃ¤se", "K„se"], ["1 garbled", "2 garbled", "3 garbled"]],
])("checks %s", (_, texts, expected) => {
  const drafts = texts.map((text) => ({ text }));
  expect(summarise(checkEntries(drafts, "de"))).toEqual(expected);
});

test("keeps text and hint as they were written", () => {
  const entry = { text: "die Hand", hint: "hand" };
  expect(checkEntries([entry], "de")).toEqual({ entries: [entry], skipped: [] });
});

test("keeps a sentence that is too long for a board if it has a hint", () => {
  const entry = {
    text: "Le week-end, je vais au cinéma avec mes amis parce que c'est amusant.",
    hint: "At the weekend…",
  };
  expect(checkEntries([entry], "fr")).toEqual({ entries: [entry], skipped: [] });
});

test("shortens a long hint between words, and says so", () => {
  const { entries, skipped } = checkEntries([{ text: "cat", hint: "purrs ".repeat(200) }], "en");
  expect(entries[0].hint).toMatch(/purrs…$/);
  expect(entries[0].hint.length).toBeLessThanOrEqual(MAX_HINT_LENGTH);
  expect(skipped).toMatchObject([{ line: 1, reason: "shortened" }]);
});

test("spells a category one way", () => {
  const drafts = [
    { text: "cat", category: "Pets" },
    { text: "dog", category: "PETS " },
  ];
  expect(summarise(checkEntries(drafts, "en"))).toEqual(["CAT [Pets]", "DOG [Pets]"]);
});

test("checks keys and length on the answer, and not on its note", () => {
  const drafts = [{ text: "καρέκλα (f)" }, { text: `τρέχω (${"to run, ".repeat(12)})` }];
  expect(checkEntries(drafts, "el")).toEqual({ entries: drafts, skipped: [] });
});

test.each([
  ["ja", "わたしはまいにちがっこうでにほんごをべんきょうしています"],
  ["fa", "می\u200Cخواهم"],
  ["ar", "مَدْرَسَة"],
])("keeps an entry in %s whole", (language, text) => {
  expect(checkEntries([{ text }], language)).toEqual({ entries: [{ text }], skipped: [] });
});

test("gives a second meaning an id, and keeps a word under both of its headings", () => {
  const bank = { text: "banco", hint: "bank", category: "A" };
  const drafts = [
    bank,
    { ...bank, hint: "bench" },
    { ...bank, category: "B" },
    { ...bank, text: "Banco" },
  ];
  expect(checkEntries(drafts, "es")).toMatchObject({
    entries: [
      { ...bank, alsoIn: ["B"] },
      { id: "banco#1", hint: "bench" },
    ],
    skipped: [{ line: 4, reason: "duplicate" }],
  });
});

test("tells German words apart by their capital", () => {
  expect(checkEntries([{ text: "Weg" }, { text: "weg" }], "de").skipped).toEqual([]);
});

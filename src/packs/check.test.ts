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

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

test.each([
  ["apple", "An Apple, or two apples", "An ___, or two ___"],
  ["ball", "as in football", "as in ___"],
  ["run", "running, as a runner runs", "___, as a ___ ___"],
  ["baby", "babies cry", "___ cry"],
  ["Haus", "viele Häuser", "viele ___"],
  ["spielen", "er hat gespielt", "er hat ___"],
  ["der Hund", "Hunde bellen", "___ bellen"],
  ["forsømme", "Han forsømte det", "Han ___ det"],
  ["foretrække", "hun foretrak te", "hun ___ te"],
  ["ice cream", "cold icecream", "cold ___"],
  ["polar bear", "Polar bears swim", "___ ___ swim"],
  ["polar bear", "a white bear", "a white bear"],
  ["ant", "an important insect", "an important insect"],
  ["hotel", "Hôtel!", undefined],
])("keeps %s out of the clue %j", (text, clue, masked) => {
  const [entry] = checkEntries([{ text, category: clue, hint: clue }], "en").entries;
  expect([entry.category, entry.hint]).toEqual([masked, masked]);
});

test("shortens a long hint between words", () => {
  const [{ hint }] = checkEntries([{ text: "cat", hint: "purrs ".repeat(50) }], "en").entries;
  expect(hint).toMatch(/purrs…$/);
  expect(hint.length).toBeLessThanOrEqual(MAX_HINT_LENGTH);
});

test("spells a category one way", () => {
  const drafts = [
    { text: "cat", category: "Pets" },
    { text: "dog", category: "PETS " },
  ];
  expect(summarise(checkEntries(drafts, "en"))).toEqual(["CAT [Pets]", "DOG [Pets]"]);
});

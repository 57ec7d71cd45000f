import { expect, test } from "vitest";
import { cluesOf, discreetName } from "./clues.ts";

test.each([
  ["en", "apple", "An Apple, or two apples", "An ___, or two ___"],
  ["en", "run", "running, as he runs", "___, as he ___"],
  ["en", "baby", "babies cry", "___ cry"],
  ["en", "bake", "baking, or baked", "___, or ___"],
  ["en", "ice cream", "cold icecream", "cold ___"],
  ["en", "polar bear", "Polar bears swim", "___ ___ swim"],
  ["en", "hotel", "Grand Hôtel!", "Grand ___!"],
  ["de", "Haus", "viele Häuser", "viele ___"],
  ["de", "spielen", "er hat gespielt", "er hat ___"],
  ["de", "der Hund, -e", "Hunde bellen", "___ bellen"],
  ["de", "die Hand", "hand", ""],
  ["de", "die Hand", "the hand", ""],
  ["es", "alto/a", "una torre alta", "una torre ___"],
  ["en", "sofa/couch", "a couch potato", "a ___ potato"],
  ["da", "forsømme", "Han forsømte det", "Han ___ det"],
  ["da", "foretrække", "hun foretrak te", "hun ___ te"],
  ["es", "la nuez", "dos nueces", "dos ___"],
  ["fr", "le cheval", "deux chevaux", "deux ___"],
])("in %s, keeps %s out of the clue %j", (language, text, clue, masked) => {
  expect(cluesOf({ text, category: clue, hint: clue }, language)).toEqual({
    category: masked,
    hint: masked,
  });
});

test.each([
  ["bear", "it has a beard"],
  ["wind", "it rattles the window"],
  ["night", "rhymes with knight"],
  ["corn", "in the corner"],
  ["hat", "I hate it"],
  ["polar bear", "a white bear"],
  ["ant", "an important insect"],
])("leaves the look-alike of %s in %j", (text, hint) => {
  expect(cluesOf({ text, hint }, "en").hint).toBe(hint);
});

test("shows a hint whole if the pack's author says so", () => {
  expect(cluesOf({ text: "die Hand", hint: "hand", unmasked: true }, "de").hint).toBe("hand");
});

test("keeps back a pack's name if it holds one of its words", () => {
  const pack = { language: "en", entries: [{ text: "lynx" }, { text: "otter" }] };
  expect(discreetName({ ...pack, name: "Tiger and Otter" })).toBe("");
  expect(discreetName({ ...pack, name: "Animals" })).toBe("Animals");
});

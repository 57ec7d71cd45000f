import { expect, test } from "vitest";
import { MAX_ENTRIES } from "../../../packs/limits.ts";
import { inLanguage, maskedHint, putEntry, swapSides } from "./edits.ts";

const LION = { text: "LÖWE", category: "Tiere" };
const BEAR = { text: "BÄR", hint: "Er brummt" };
const PACK = { name: "Zoo", language: "de", entries: [LION, BEAR] };

test.each([
  ["a new entry comes first", { text: " Straße " }, undefined, [{ text: "Straße" }, LION, BEAR]],
  ["a changed one keeps its place", { text: "Igel" }, BEAR, [LION, { text: "Igel" }]],
  ["an entry is no duplicate of itself", { text: "bär" }, BEAR, [LION, { text: "bär" }]],
  [
    "a category keeps the pack's spelling",
    { text: "bär", category: "TIERE" },
    BEAR,
    [LION, { text: "bär", category: "Tiere" }],
  ],
  [
    "a category's only entry may respell it",
    { text: "LÖWE", category: "TIERE" },
    LION,
    [{ text: "LÖWE", category: "TIERE" }, BEAR],
  ],
  [
    "one that another tab removed comes back",
    { text: "Igel" },
    { text: "IGL" },
    [{ text: "Igel" }, LION, BEAR],
  ],
])("%s", (_, typed, before, entries) => {
  expect(putEntry(PACK, typed, before)).toEqual({ entries });
});

test.each([
  ["a duplicate", { text: "löwe" }, BEAR, { reason: "duplicate" }],
  ["no letters", { text: "123" }, undefined, { reason: "nothing-to-guess" }],
  ["a letter with no key", { text: "Þor" }, undefined, { reason: "no-key", letter: "Þ" }],
  ["a long hint", { text: "Igel", hint: "x".repeat(1001) }, undefined, { problem: "long-hint" }],
  [
    "a long category",
    { text: "Igel", category: "x".repeat(61) },
    BEAR,
    { problem: "long-category" },
  ],
  ["a stale edit", { text: "Bären" }, { text: "BÄR" }, { problem: "changed-elsewhere", now: BEAR }],
])("refuses %s", (_, typed, before, problem) => {
  expect(putEntry(PACK, typed, before)).toMatchObject(problem);
});

test("a full pack takes a change but no new entry", () => {
  const full = { ...PACK, entries: [BEAR, ...Array(MAX_ENTRIES - 1).fill(LION)] };
  expect(putEntry(full, { text: "Igel" })).toEqual({ problem: "full" });
  expect(putEntry(full, { text: "Igel" }, BEAR).entries[0]).toEqual({ text: "Igel" });
});

test("tells what players see of a hint that holds its word", () => {
  expect(maskedHint({ text: "Bär", hint: "Ein Bär brummt" }, "de")).toBe("Ein ___ brummt");
  expect(maskedHint({ text: "Bär", hint: "Er brummt" }, "de")).toBeNull();
});

test("swaps words and hints, and changes the language, unless that would lose an entry", () => {
  const entries = [{ text: "la piña", hint: "pineapple" }, { text: "pan" }];
  expect(inLanguage(swapSides(entries), "en")).toEqual({
    language: "en",
    entries: [{ text: "pineapple", hint: "la piña" }, { text: "pan" }],
  });
  expect(inLanguage([{ text: "año" }, { text: "ano" }], "en")).toMatchObject({
    problem: "would-lose",
    entry: "ano",
    count: 1,
  });
});

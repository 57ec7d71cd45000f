import { expect, test } from "vitest";
import { LEARNING_GAME } from "../../../core/games/list.ts";
import { planPractice } from "../../../core/modes/practice.ts";
import { MAX_ENTRIES } from "../../../packs/limits.ts";
import { corrected, keyOfRead } from "./corrections.ts";
import {
  inLanguage,
  maskedHint,
  putEntry,
  removeEntry,
  respelled,
  restoreEntry,
  swapSides,
} from "./edits.ts";

const LION = { text: "LÖWE", category: "Tiere" };
const BEAR = { text: "BÄR", hint: "Er brummt" };
const PACK = { name: "Zoo", language: "de", entries: [LION, BEAR] };

test.each([
  [
    "a new entry comes first",
    { text: " Straße " },
    undefined,
    [{ id: expect.any(String), text: "Straße" }, LION, BEAR],
  ],
  [
    "a changed one keeps its place and its id",
    { text: "Igel" },
    BEAR,
    [LION, { id: "BÄR", text: "Igel" }],
  ],
  ["an entry is no duplicate of itself", BEAR, BEAR, [LION, BEAR]],
  [
    "a second meaning is no duplicate",
    { text: "BÄR", hint: "ein Sternbild" },
    undefined,
    [{ id: expect.any(String), text: "BÄR", hint: "ein Sternbild" }, LION, BEAR],
  ],
  [
    "a word under another heading is in both",
    { text: "LÖWE", category: "Afrika" },
    undefined,
    [{ ...LION, alsoIn: ["Afrika"] }, BEAR],
  ],
  [
    "a category keeps the pack's spelling",
    { text: "bär", category: "TIERE" },
    BEAR,
    [LION, { id: "BÄR", text: "bär", category: "Tiere" }],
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
    [{ id: "IGL", text: "Igel" }, LION, BEAR],
  ],
])("%s", (_, typed, before, entries) => {
  expect(putEntry(PACK, typed, before)).toEqual({ entries });
});

test.each([
  ["a duplicate", { text: "Löwe" }, BEAR, { reason: "duplicate" }],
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
  expect(putEntry(full, { text: "Igel" }, BEAR).entries[0]).toMatchObject({ text: "Igel" });
});

test("a removed entry comes back as it was stored, whatever the screen showed", () => {
  const [left, shown] = [{ ...PACK, ...removeEntry(PACK, BEAR) }, { text: "BÄR" }];
  expect(restoreEntry(left, PACK, shown)).toEqual({ entries: [LION, BEAR] });
  expect(restoreEntry(left, left, shown)).toEqual({ entries: [LION] });
});

test("tells what players see of a hint that holds its word", () => {
  expect(maskedHint({ text: "Bär", hint: "Ein Bär brummt" }, "de")).toBe("Ein ___ brummt");
  expect(maskedHint({ text: "Bär", hint: "Er brummt" }, "de")).toBeNull();
});

test("swaps words and hints, and changes the language, unless that would lose an entry", () => {
  const entries = [{ text: "la piña", hint: "pineapple" }, { text: "pan" }];
  expect(inLanguage(swapSides(entries), "en")).toEqual({
    language: "en",
    entries: [{ id: "~la piña", text: "pineapple", hint: "la piña" }, { text: "pan" }],
  });
  expect(inLanguage(swapSides(swapSides(entries)), "es").entries).toEqual(entries);
  const eating = [
    { text: "Essen", category: "Nouns" },
    { text: "essen", category: "Verbs" },
  ];
  expect(inLanguage(eating, "nl")).toMatchObject({ problem: "would-lose" });
  expect(inLanguage([{ text: "año" }, { text: "кот" }], "en")).toMatchObject({
    problem: "would-lose",
    entry: "кот",
    count: 1,
  });
});

test("a corrected entry keeps its practice, and a new one with its old text has none", () => {
  const deck = { cards: [{ text: "BÄR", first: "2026-01-01", due: "2026-02-01", stability: 9 }] };
  const mended = { ...PACK, ...putEntry(PACK, { ...BEAR, text: "der Bär" }, BEAR) };
  const added = { ...PACK, ...putEntry(mended, { text: "BÄR" }) };
  const { known, fresh } = planPractice(LEARNING_GAME, { ...added, id: "" }, deck, "2026-01-02");
  expect([known, fresh.map(({ text }) => text)]).toEqual([1, ["BÄR", "LÖWE"]]);
});

test("a preview's corrections go to the entries that they were made for", () => {
  const [big, go, cat] = [{ text: "big, large" }, { text: "go, went, gone" }, { text: "cat" }];
  const own = { [keyOfRead(go)]: { commas: "either" }, gone: { text: "x" } };
  expect(
    corrected({ language: "en", entries: [big, go, cat] }, { commas: "first", entries: own }),
  ).toEqual([{ ...big, commas: "first" }, { ...go, commas: "either" }, cat]);
});

test("a new spelling changes the main answer, and keeps one that was added", () => {
  const entry = { text: "grnde", answers: [{ word: "grnde" }, { word: "gran" }] };
  expect(respelled(entry, "grande (adj.)", "es")).toEqual({
    text: "grande (adj.)",
    answers: [{ word: "grande" }, { word: "gran" }],
    note: "adj.",
  });
});

import { expect, test } from "vitest";
import { MAX_ENTRIES } from "../../packs/limits.ts";
import { losesClue, putEntry } from "./edits.ts";

const LION = { text: "LÖWE", category: "Tiere" };
const BEAR = { text: "BÄR", hint: "Er brummt" };
const PACK = { name: "Zoo", language: "de", entries: [LION, BEAR] };

test.each([
  ["a new entry comes first", { text: " Straße " }, undefined, [{ text: "STRASSE" }, LION, BEAR]],
  ["a changed one keeps its place", { text: "Igel" }, BEAR, [LION, { text: "IGEL" }]],
  ["an entry is no duplicate of itself", { text: "bär" }, BEAR, [LION, { text: "BÄR" }]],
  [
    "a category keeps the pack's spelling",
    { text: "bär", category: "TIERE" },
    BEAR,
    [LION, { text: "BÄR", category: "Tiere" }],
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
    [{ text: "IGEL" }, LION, BEAR],
  ],
])("%s", (_, typed, before, entries) => {
  expect(putEntry(PACK, typed, before)).toEqual({ entries });
});

test.each([
  ["a duplicate", { text: "löwe" }, BEAR, { reason: "duplicate" }],
  ["no letters", { text: "123" }, undefined, { reason: "nothing-to-guess" }],
  ["a letter with no key", { text: "Þor" }, undefined, { reason: "no-key", letter: "Þ" }],
  ["a long hint", { text: "Igel", hint: "x".repeat(201) }, undefined, { problem: "long-hint" }],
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
  expect(putEntry(full, { text: "Igel" }, BEAR).entries[0]).toEqual({ text: "IGEL" });
});

test("tells when a clue would give its word away", () => {
  expect(losesClue({ text: "Bär", hint: "Ein Bär brummt" }, PACK)).toBe(true);
  expect(losesClue({ text: "Bär", hint: " Er  brummt " }, PACK)).toBe(false);
});

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readRecord } from "../../../data/check.ts";
import stored from "../../../data/fixtures/browser-v1.json";
import { MAX_IMPORT_MEGABYTES, readExport, writeExport } from "./file.ts";

const FIXTURE = readFileSync(new URL("fixtures/data-v1.json", import.meta.url), "utf8");
async function read(content) {
  const reading = await readExport(new Blob([content]));
  return reading.lists
    ? { data: Object.fromEntries(reading.lists), unreadable: reading.unreadable }
    : reading;
}
const write = (data) => writeExport(new Map(Object.entries(data)));
const { data } = await read(FIXTURE);

test("an export of version 1 opens, with the games as the browser stored them", () => {
  const finished = Object.entries(stored.games).map(([id, record]) => [
    id,
    readRecord("games", record),
  ]);
  expect(data.games.slice(0, finished.length)).toEqual(finished);
  expect(data.packs).toEqual([["pack-1", stored.packs["pack-1"].data]]);
  expect(data.slot).toContainEqual(["wheel:en", "open-wheel"]);
  expect(data.settings).toContainEqual(["minutes", { minutes: 3 }]);
  expect(data.settings).toContainEqual(["packMinutes", { packMinutes: 3 }]);
  expect(data.rotation).toEqual([
    ["wheel:en", { categories: ["Animals"], seen: ["Polar bear", "Sea turtle"] }],
  ]);
  expect(data.damaged).toEqual([[expect.any(String), { text: expect.stringContaining("QUILT") }]]);
});

test("export then import changes nothing", async () => {
  expect(await read(write(data))).toEqual({ data, unreadable: 0 });
});

test.each([
  ["a missed word", "VIVID"],
  ["the word in play", "GHOST"],
  ["the phrase in play", "Sea turtle"],
  ["a word in a damaged record", "QUILT"],
])("%s is not readable in the file", (_, word) => {
  expect(JSON.stringify(data)).toContain(word);
  expect(write(data)).not.toContain(word);
});

test("a record that an import would refuse is damaged in storage too, and so goes out as such", async () => {
  const odd = { ...data.games[0][1], createdAt: -1 };
  expect((await read(write({ ...data, games: [[odd.id, odd]] }))).unreadable).toBe(1);
  expect(readRecord("games", { version: 3, data: odd })).toBeUndefined();
});

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${FIXTURE.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${FIXTURE}`, "utf16le")],
])("a file saved with %s reads like a clean one", async (_, content) => {
  expect(await read(content)).toEqual({ data, unreadable: 0 });
});

test.each([
  ["an empty file", "", "foreign"],
  ["other JSON", "[1, 2]", "foreign"],
  ["a word pack", '{"format":"doedle-pack","version":1}', "pack"],
  ["half an export", FIXTURE.slice(0, 900), "cut-off"],
  ["an export without its lists", '{"format":"doedle-data","version":1}', "cut-off"],
  ["a later version", FIXTURE.replace('"version":1', '"version":4'), "newer"],
])("%s is refused", async (_, content, problem) => {
  expect(await read(content)).toBe(problem);
});

test("a file over the limit is refused without being read", async () => {
  expect(await readExport({ size: MAX_IMPORT_MEGABYTES * 2 ** 20 + 1 })).toBe("too-large");
});

test.each([
  ["a broken seal", /"word":"\w/, '"word":"_'],
  ["an unknown mark", '"absent"', '"purple"'],
  ["a segment that the wheel lacks", '"segment":6', '"segment":24'],
  ["a date that no calendar has", '"date":"2026-11-08"', '"date":"2026-02-30"'],
  ["marks that do not fit their guess", '"guess":"SLATE"', '"guess":"SLAT"'],
])("%s costs one game and no more", async (_, before, after) => {
  const reading = await read(FIXTURE.replace(before, after));
  expect([reading.unreadable, reading.data.games.length]).toEqual([1, data.games.length - 1]);
});

test("any value in place of a game is counted as unreadable", async () => {
  const property = fc.asyncProperty(fc.jsonValue(), async (value) => {
    const reading = await read(JSON.stringify({ ...JSON.parse(FIXTURE), games: [value] }));
    expect(reading).toMatchObject({ unreadable: 1, data: { games: [] } });
  });
  await fc.assert(property, { seed: 1 });
});

test("opens an export of version 2, with a pack's spellings", async () => {
  const { data, unreadable } = await read(
    readFileSync(new URL("fixtures/data-v2.json", import.meta.url)),
  );
  expect(unreadable).toBe(0);
  expect(data.games[0][1].events[0]).toMatchObject({
    word: "PIÑA",
    spelling: "la piña",
    meaning: "pineapple",
  });
  expect(data.packs[0][1].entries[1]).toEqual({
    text: "el chocolate",
    hint: "chocolate",
    unmasked: true,
  });
});

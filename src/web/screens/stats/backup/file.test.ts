import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import stored from "../../../storage/fixtures/browser-v1.json";
import { MAX_IMPORT_MEGABYTES, readExport, writeExport } from "./file.ts";

const FIXTURE = readFileSync(new URL("fixtures/data-v1.json", import.meta.url), "utf8");
const read = (content) => readExport(new Blob([content]));
const { data } = await read(FIXTURE);

test("an export of version 1 opens, with the games as the browser stored them", () => {
  const finished = Object.values(stored.games).map(({ data }) => data);
  expect(data.games.slice(0, finished.length)).toEqual(finished);
  expect(data.packs).toEqual([stored.packs["pack-1"].data]);
  expect(data.slots).toContainEqual({ slot: "wheel:en", game: "open-wheel" });
  expect(data.settings).toContainEqual({ name: "minutes", value: 3 });
  expect(data.wheel).toEqual([
    { source: "en", categories: ["Animals"], seen: ["Polar bear", "Sea turtle"] },
  ]);
  expect(data.damaged).toEqual([expect.stringContaining("QUILT")]);
});

test("export then import changes nothing", async () => {
  expect(await read(writeExport(data))).toEqual({ data, unreadable: 0 });
});

test.each([
  ["a missed word", "VIVID"],
  ["the word in play", "GHOST"],
  ["the phrase in play", "Sea turtle"],
  ["a word in a damaged record", "QUILT"],
])("%s is not readable in the file", (_, word) => {
  expect(JSON.stringify(data)).toContain(word);
  expect(writeExport(data)).not.toContain(word);
});

test("a record that an import would refuse goes out as a damaged one", async () => {
  const odd = { ...data.games[0], createdAt: -1 };
  const reading = await read(writeExport({ ...data, games: [odd], damaged: [] }));
  expect(reading.data).toMatchObject({ games: [], damaged: [JSON.stringify(odd)] });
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
  ["a later version", FIXTURE.replace('"version":1', '"version":3'), "newer"],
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
  const { data, unreadable } = await readExport(
    new Blob([readFileSync(new URL("fixtures/data-v2.json", import.meta.url))]),
  );
  expect(unreadable).toBe(0);
  expect(data.games[0].events[0]).toMatchObject({
    word: "PIÑA",
    spelling: "la piña",
    meaning: "pineapple",
  });
  expect(data.packs[0].entries[1]).toEqual({
    text: "el chocolate",
    hint: "chocolate",
    unmasked: true,
  });
});

import { expect, test } from "vitest";
import { checked } from "../check.ts";
import browser1 from "../fixtures/browser-v1.json";
import inPlay1 from "../fixtures/in-play-v1.json";
import inPlay2 from "../fixtures/in-play-v2.json";
import { isOldKey, upgradeKey } from "./keys.ts";

const stored = (data) => JSON.stringify({ version: 1, data });

test.each([
  ["browser-v1", browser1],
  ["in-play-v1", inPlay1],
  ["in-play-v2", inPlay2],
])("every key of %s becomes values that pass today's check", (_, { localStorage }) => {
  const failing = Object.entries(localStorage).filter(([key, text]) => {
    const { name, entries = [] } = upgradeKey(key, text);
    const passes = entries.every(([, value]) => checked(name, () => value) !== undefined);
    return !key.includes("damaged") && !(isOldKey(key) && entries.length > 0 && passes);
  });
  expect(failing).toEqual([]);
});

test.each([
  [{ minutes: 3 }, 3],
  [{ minutes: 3, packMinutes: 0 }, 0],
])("the settings %j give packs a countdown of %i", (changes, packMinutes) => {
  expect(Object.fromEntries(upgradeKey("doedle:settings", stored(changes)).entries)).toEqual({
    minutes: { minutes: 3 },
    packMinutes: { packMinutes },
  });
});

test.each([
  ["doedle:keys", "{torn", "keys"],
  ["doedle:game:a", stored({ game: "wheel" }), "games"],
  ["doedle:damaged:seat:BCDFG:1", "torn", "seat"],
])(
  "%s cannot be read, and keeps its collection's name, which says if it is private",
  (key, text, name) => {
    expect(upgradeKey(key, text)).toEqual({ name });
  },
);

test("a league keeps all but its copy of the member's key", () => {
  const text = inPlay2.localStorage["doedle:leagues"];
  const [{ key, ...league }] = JSON.parse(text).data;
  expect(inPlay2.localStorage["doedle:keys"]).toContain(key);
  expect(upgradeKey("doedle:leagues", text).entries).toEqual([["", [league]]]);
});

test("today's keys are not taken for old ones", () => {
  expect(isOldKey("doedle:3:settings:theme")).toBe(false);
});

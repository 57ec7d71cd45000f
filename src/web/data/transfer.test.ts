import { afterAll, expect, test, vi } from "vitest";
import { soloGame } from "../../core/testing/runs.ts";

/** A browser of its own. Node has no storage, so the collections live in memory, as where it is blocked. */
async function browserWith(own) {
  vi.resetModules();
  const { accessTo, takeIn } = await import("./transfer.ts");
  for (const [name, entries] of Object.entries(own)) await takeIn(name, entries);
  return { takeIn, all: async (name) => Object.fromEntries(await accessTo(name).entries()) };
}

// The runs that are in play must not have run out of time.
vi.setSystemTime(Date.UTC(2026, 10, 10, 12, 1));
afterAll(vi.useRealTimers);

const BEGUN = soloGame("CRANE", "SLATE", { open: true });
const FINISHED = soloGame("CRANE", "SLATE CRANE");
const OTHER = soloGame("CRANE", "TIGER CRANE");
const PACK = { id: "p", updatedAt: 1, name: "River", language: "en", entries: [{ text: "OTTER" }] };
const reordered = (record) => Object.fromEntries(Object.entries(record).reverse());
const listed = (...values) => values.map((value) => [value.id, value]);

test.each([
  ["a new game is added", [], FINISHED, 1],
  ["the same game is not", [FINISHED], { ...FINISHED, rules: reordered(FINISHED.rules) }, 0],
  ["a game that got further in the file moves on", [BEGUN], FINISHED, 1],
  ["a game that got further here stays", [FINISHED], BEGUN, 0],
  ["so does one that has gained a rule", [FINISHED], { ...BEGUN, rules: { language: "en" } }, 0],
])("%s", async (_, games, incoming, added) => {
  const { takeIn, all } = await browserWith({ games: listed(...games) });
  expect(await takeIn("games", listed(incoming))).toMatchObject({ added, known: 1 - added });
  expect(await all("games")).toEqual({ run: FINISHED });
});

test.each([
  ["games", FINISHED, OTHER],
  ["games", soloGame("CRANE", "LEMON", { open: true }), OTHER],
  ["packs", PACK, { ...PACK, entries: [{ text: "BEAVER" }] }],
])("two different %s of one id are both kept, once", async (name, own, other) => {
  const { takeIn, all } = await browserWith({ [name]: listed(own) });
  expect(await takeIn(name, listed(other))).toMatchObject({ added: 1, copies: 1 });
  expect(await takeIn(name, listed(other))).toMatchObject({ added: 0, known: 1, copies: 0 });
  const { [own.id]: kept, ...copies } = await all(name);
  expect(kept).toEqual(own);
  expect(Object.entries(copies)).toEqual(listed({ ...other, id: Object.keys(copies)[0] }));
});

test.each([
  [
    "settings",
    { theme: { theme: "dark" } },
    { theme: { theme: "light" }, sound: { sound: false } },
    { theme: { theme: "dark" }, sound: { sound: false } },
  ],
  [
    "rotation",
    { en: { categories: ["Jobs"], seen: ["A", "B"] } },
    { en: { categories: ["Travel"], seen: ["B", "C"] } },
    { en: { categories: ["Jobs"], seen: ["C", "A", "B"] } },
  ],
  [
    "damaged",
    { x: { text: "x" } },
    { x: { text: "x" }, y: { text: "y" } },
    { x: { text: "x" }, y: { text: "y" } },
  ],
])(
  "of %s, what was chosen here stays, and the file fills in the rest",
  async (name, own, file, both) => {
    const { takeIn, all } = await browserWith({ [name]: Object.entries(own) });
    expect((await takeIn(name, Object.entries(file))).added).toBe(1);
    expect(await all(name)).toEqual(both);
  },
);

test.each([
  ["keeps its own game in play", BEGUN, "run"],
  ["takes up the file's game when its own is over", FINISHED, "theirs"],
])("a page %s", async (_, own, returnedTo) => {
  const games = listed(own, { ...BEGUN, id: "theirs" });
  const { takeIn, all } = await browserWith({ games, slot: [["doedle:en", own.id]] });
  await takeIn("slot", [["doedle:en", "theirs"]]);
  expect(await all("slot")).toEqual({ "doedle:en": returnedTo });
});

test("pupils whom a tab of an earlier release has added join those who are known", async () => {
  const [ann, bob] = ["Ann", "Bob"].map((name) => ({ token: name, name }));
  const { takeIn, all } = await browserWith({ pupils: [["BCDFGH", [ann]]] });
  await takeIn("pupils", [["BCDFGH", [bob, ann]]]);
  expect(await all("pupils")).toEqual({ BCDFGH: [ann, bob] });
});

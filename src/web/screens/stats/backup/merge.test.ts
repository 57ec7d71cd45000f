import { expect, test } from "vitest";
import { soloGame } from "../../../kit/records/testing/games.ts";
import { merge } from "./merge.ts";

const NOTHING = {
  games: [],
  slots: [],
  packs: [],
  settings: [],
  wheel: [],
  practice: [],
  damaged: [],
};
const merged = (local, incoming) => merge({ ...NOTHING, ...local }, { ...NOTHING, ...incoming });

const BEGUN = soloGame("CRANE", "SLATE", { open: true });
const FINISHED = soloGame("CRANE", "SLATE CRANE");
const OTHER = soloGame("CRANE", "TIGER CRANE");
const PACK = { id: "p", updatedAt: 1, name: "River", language: "en", entries: [{ text: "OTTER" }] };
const reordered = (record) => Object.fromEntries(Object.entries(record).reverse());

test.each([
  ["a new game is added", [], FINISHED, [FINISHED]],
  ["the same game is not", [FINISHED], { ...FINISHED, rules: reordered(FINISHED.rules) }, []],
  ["a game that got further in the file moves on", [BEGUN], FINISHED, [FINISHED]],
  ["a game that got further here stays", [FINISHED], BEGUN, []],
])("%s", (_, games, incoming, changed) => {
  expect(merged({ games }, { games: [incoming] }).changes.games).toEqual(changed);
});

test.each([
  ["games", FINISHED, OTHER],
  ["packs", PACK, { ...PACK, entries: [{ text: "BEAVER" }] }],
])("two different %s of one id are both kept, once", (list, own, other) => {
  const first = merged({ [list]: [own] }, { [list]: [other] });
  const [copy] = first.changes[list];
  expect(first.copies).toBe(1);
  expect(copy.id).not.toBe(own.id);
  expect({ ...copy, id: other.id }).toEqual(other);
  expect(merged({ [list]: [own, copy] }, { [list]: [other] })).toEqual({
    changes: NOTHING,
    known: 1,
    copies: 0,
  });
});

test("what was chosen here stays, and the file fills in the rest", () => {
  const { changes } = merged(
    {
      settings: [{ name: "theme", value: "dark" }],
      wheel: [{ source: "en", categories: ["Jobs"], seen: ["A", "B"] }],
      damaged: ["x"],
    },
    {
      settings: [
        { name: "theme", value: "light" },
        { name: "minutes", value: 3 },
      ],
      wheel: [{ source: "en", categories: ["Travel"], seen: ["B", "C"] }],
      damaged: ["x", "y"],
    },
  );
  expect(changes).toEqual({
    ...NOTHING,
    settings: [{ name: "minutes", value: 3 }],
    wheel: [{ source: "en", categories: ["Jobs"], seen: ["C", "A", "B"] }],
    damaged: ["y"],
  });
});

test.each([
  ["keeps its own game in play", BEGUN, 0],
  ["takes up the file's game when its own is over", FINISHED, 1],
])("a page %s", (_, own, taken) => {
  const withSlot = (game) => ({ games: [game], slots: [{ slot: "doedle:en", game: game.id }] });
  const { changes } = merged(withSlot(own), withSlot({ ...BEGUN, id: "theirs" }));
  expect([changes.games.length, changes.slots.length]).toEqual([1, taken]);
});

import { describe, expect, test } from "vitest";
import { seededRandom } from "../base/random.ts";
import { decideRun, evolveRun, startRun } from "../game/run.ts";
import { GAMES } from "./list.ts";
import { wheel } from "./wheel/game.ts";
import { onePhraseIn } from "./wheel/play.ts";

const entries = [
  { text: "sí", hint: "yes" },
  { text: "si", hint: "if" },
  { text: "el banco", hint: "bank" },
  { id: "b", text: "el banco", hint: "bench" },
  { text: "el hotel", hint: "hotel", unmasked: true },
  { text: "el coche, el carro", hint: "car", commas: "first" },
];
const pack = { name: "", language: "es", entries };

describe.each(GAMES)("$id", (game) => {
  test("sets each entry that suits it, once", () => {
    const source = game.source({}, {}, game.prepare(pack), seededRandom("entries"));
    const had = [];
    for (let word = source.draw(had); word; word = source.draw(had)) had.push(word);
    expect(had.map(({ meaning }) => meaning).sort()).toEqual(
      entries.map(({ hint }) => hint).sort(),
    );
  });

  test("gives back all that an entry needs to be played again", () => {
    expect(game.prepare(pack).map(game.describe)).toMatchObject(entries);
  });

  test("has a script without keys only if it is Spell", () => {
    const kana = { text: "ねこ" };
    const words = game.prepare({ ...pack, language: "ja", entries: [kana] });
    expect([game.suits(kana, "ja"), words.length]).toEqual(
      game.id === "spell" ? [true, 1] : [false, 0],
    );
  });
});

test.each([
  ["simpático/a", "simpático", true],
  ["simpático/a", "simpatica", true],
  ["simpático/a", "simpáticoa", false],
  ["el médico / la médica", "la médica", true],
  ["el médico / la médica", "médico", true],
  ["el médico / la médica", "la médico", false],
  ["el agua (f)", "el agua", true],
])("in Wheel, %s is solved by %s: %s", (text, typed, right) => {
  const [phrase] = wheel.prepare({ ...pack, entries: [{ text }] });
  const run = evolveRun(wheel, startRun(onePhraseIn("es")), {
    type: "word-drawn",
    ...phrase,
    at: 0,
  });
  const context = { now: 0, random: seededRandom(""), words: { draw: () => null } };
  const events = decideRun(
    wheel,
    run,
    { type: "move", move: { type: "solve", text: typed }, wordNumber: 0 },
    context,
  );
  expect(events).toContainEqual(expect.objectContaining({ type: "attempted", right }));
});

import { expect, test } from "vitest";
import { isFinished } from "../../../core/game/played.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { readRecord } from "../check.ts";
import fixture from "../fixtures/browser-v1.json";

const wrap = (data) => ({ version: 1, data });
const { run, wheel, "match-KWXT-1": match } = fixture.games;

test.each(Object.entries(fixture.games))("version 1 of %s opens", (id, stored) => {
  expect(readRecord("games", stored)?.id).toBe(id);
});

test.each([
  ["text that is cut off", JSON.stringify(run).slice(0, -9)],
  ["a later version", { ...run, version: 4 }],
  ["nothing in the envelope", wrap(null)],
  ["a run without a word", wrap({ ...run.data, events: [] })],
  ["an unknown event", wrap({ ...run.data, events: [...run.data.events, { type: "?" }] })],
  ["a time beyond any calendar", wrap({ ...run.data, createdAt: 1e20 })],
  ["a daily game without its date", wrap({ ...run.data, origin: { kind: "daily" } })],
  ["a wheel without its phrase", wrap({ ...wheel.data, setup: { language: "en" } })],
  ["a match without a place", wrap({ ...match.data, place: undefined })],
])("%s is damaged", (_, stored) => {
  expect(readRecord("games", stored)).toBeUndefined();
});

test("the rules that version 1 left out are the ones that it played by", () => {
  const [solo, spun, played] = [run, wheel, match].map((stored) => readRecord("games", stored));
  expect([solo.rules.rows, spun.rules.lives, played.rules.rows]).toEqual([5, 5, 10]);
  expect(solo.events).toEqual(run.data.events);
  expect(played.origin).toMatchObject({ kind: "match", place: match.data.place, earned: true });
});

test.each([
  ["that is over", wheel.data.events, true],
  ["that is under way", wheel.data.events.slice(0, 3), false],
  ["that has not begun", [], false],
])("a game of Wheel %s becomes a run with the same phrase, seed and moves", (_, events, over) => {
  const upgraded = readRecord("games", wrap({ ...wheel.data, events }));
  const { words, boards } = stateOf(upgraded);
  expect(words).toEqual([{ ...wheel.data.setup.phrase, seed: wheel.data.setup.seed }]);
  expect(boards[0].actions).toMatchObject(events);
  expect(isFinished(upgraded)).toBe(over);
});

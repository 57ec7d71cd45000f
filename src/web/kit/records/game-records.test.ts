import { expect, test } from "vitest";
import { unwrap, wrap } from "../../storage/envelope.ts";
import fixture from "../../storage/fixtures/browser-v1.json";
import { isGame } from "./game-records.ts";

const { run, wheel, "match-KWXT-1": match } = fixture.games;

test.each(Object.entries(fixture.games))("version 1 of %s opens", (id, stored) => {
  expect(unwrap(stored, isGame)?.id).toBe(id);
});

test.each([
  ["text that is cut off", JSON.stringify(run).slice(0, -9)],
  ["a later version", { ...run, version: 2 }],
  ["nothing in the envelope", wrap(null)],
  ["a run without a word", wrap({ ...run.data, events: [] })],
  ["an unknown event", wrap({ ...run.data, events: [...run.data.events, { type: "?" }] })],
  ["a time beyond any calendar", wrap({ ...run.data, createdAt: 1e20 })],
  ["a daily game without its date", wrap({ ...run.data, origin: { kind: "daily" } })],
  ["a wheel without its phrase", wrap({ ...wheel.data, setup: { language: "en" } })],
  ["a match without a place", wrap({ ...match.data, place: undefined })],
])("%s is damaged", (_, stored) => {
  expect(unwrap(stored, isGame)).toBeUndefined();
});

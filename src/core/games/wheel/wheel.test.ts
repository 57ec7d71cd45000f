import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isRefusal } from "../../base/refusal.ts";
import { decideRun } from "../../game/run.ts";
import { LANGUAGES } from "../../languages/language.ts";
import { throughJson } from "../../testing/words.ts";
import { wheelPlay } from "./play.ts";
import { SEGMENTS } from "./segments.ts";
import { decide, evolve, start } from "./testing/one-phrase.ts";

function view(run) {
  const shown = wheelPlay.view(run.boards[0], run);
  return { ...shown, solution: shown.answer?.text ?? null };
}

/** A number or a special segment is a spin with that result; a letter is a call. */
function play(wheel, ...steps) {
  return steps.reduce((state, step) => {
    if (SEGMENTS.includes(step)) {
      const spun = evolve(state, {
        type: "spun",
        at: 0,
        segment: SEGMENTS.indexOf(step),
        prize: step,
      });
      return decideRun(wheelPlay, spun, { type: "tick" }, { now: 0 }).reduce(evolve, spun);
    }
    const command = typeof step === "string" ? { type: "call", letter: step } : step;
    return decide(state, command).reduce(evolve, state);
  }, wheel);
}

const solve = (text) => ({ type: "solve", text });
const misses = (count) => Array(count).fill("miss-turn");
const shown = (wheel) =>
  view(wheel)
    .words.map((word) => word.map((tile) => tile.character ?? (tile.letter || "_")).join(""))
    .join(" ");

describe("the wheel", () => {
  const withSpins = (run, spins) => ({ ...run, boards: [{ ...run.boards[0], spins }] });
  const spin = (seed, spins) =>
    decide(withSpins(start("A", "en", seed), spins), { type: "spin" })[0];

  test("has 21 values from 100 to 1,500 and three special segments", () => {
    const values = SEGMENTS.filter(Number.isInteger);
    expect([values.length, Math.min(...values), Math.max(...values)]).toEqual([21, 100, 1500]);
    expect(values).toContain(1000);
    const specials = SEGMENTS.filter((prize) => !values.includes(prize));
    expect(specials.sort()).toEqual(["bankrupt", "extra-turn", "miss-turn"]);
  });

  test("stops on each segment about equally often, and pays the one it stops on", () => {
    const spins = Array.from({ length: 24_000 }, (_, n) => spin(`game ${n >> 4}`, n % 16));
    expect(spins.filter(({ segment, prize }) => SEGMENTS[segment] !== prize)).toEqual([]);
    for (const index of SEGMENTS.keys()) {
      const hits = spins.filter(({ segment }) => segment === index).length;
      expect(Math.abs(hits - 1000)).toBeLessThan(125);
    }
  });

  // Daily games and challenge links depend on this.
  test("gives the same spins for a seed in every release", () => {
    const spins = Array.from({ length: 12 }, (_, n) => spin("daily", n));
    expect(spins.map(({ segment, prize }) => `${segment}:${prize}`).join(" ")).toBe(
      "23:500 21:200 7:700 21:200 4:800 7:700 16:800 11:600 9:900 9:900 11:600 23:500",
    );
  });
});

test.each([
  ["the start", [], { lives: 5, points: 0, status: "open" }],
  ["a letter pays for each occurrence", [300, "a"], { lives: 5, points: 900 }],
  ["points add up", [300, "A", 1000, "B"], { points: 1900 }],
  ["an absent letter costs a life", [300, "Z"], { lives: 4, points: 0 }],
  ["extra turns have no cap", Array(20).fill("extra-turn"), { lives: 25, stake: null }],
  ["miss turn costs a life and no points", [300, "B", "miss-turn"], { lives: 4, points: 300 }],
  ["bankrupt costs the points and no life", [300, "B", "bankrupt"], { lives: 5, points: 0 }],
  ["the last letter wins", [100, "B", 100, "A", 100, "N"], { status: "solved", points: 600 }],
  ["one life is enough", [...misses(4), 100, "B", 100, "A", 100, "N"], { status: "solved" }],
  ["lost on the wheel", misses(5), { status: "missed", lives: 0, solution: "Banana" }],
  ["lost on a letter", [...misses(4), 100, "Z"], { status: "missed", solution: "Banana" }],
  ["solving keeps the points", [300, "B", solve(" ba nana!")], { status: "solved", points: 300 }],
  ["a wrong solution costs a life", [solve("Bandana")], { lives: 4, solution: null }],
  ["a wrong solution can lose", [...misses(4), solve("Bandana")], { status: "missed" }],
])("%s", (_, steps, expected) => {
  expect(view(play(start("Banana"), ...steps))).toMatchObject(expected);
});

test.each([
  ["a letter before the spin", [], { type: "call", letter: "A" }, "spin-first"],
  ["a letter after miss turn", ["miss-turn"], { type: "call", letter: "A" }, "spin-first"],
  ["a spin while a letter is owed", [100], { type: "spin" }, "letter-first"],
  ["solving while a letter is owed", [100], solve("Banana"), "letter-first"],
  ["an absent letter again", [100, "Z", 100], { type: "call", letter: "z" }, "letter-tried"],
  ["a found letter again", [100, "A", 100], { type: "call", letter: "á" }, "letter-tried"],
  ["a digit", [100], { type: "call", letter: "9" }, "no-key"],
  ["two letters", [100], { type: "call", letter: "AS" }, "no-key"],
  ["no letter", [100], { type: "call", letter: "" }, "no-key"],
  ["an empty solution", [], solve(" ?"), "empty"],
  ["a spin after the end", misses(5), { type: "spin" }, "game-over"],
])("refuses %s", (_, steps, command, refused) => {
  expect(decide(play(start("Banana"), ...steps), command)).toEqual({ refused });
});

test("solving is a house rule", () => {
  const refusal = decide(start("Banana", "en", "", { solving: false }), solve("Banana"));
  expect(refusal).toEqual({ refused: "solving-off" });
});

test.each([
  ["Low-Level Testing", "en", "___-_____ _______", "LOWEVTSING"],
  ["ISO9000", "en", "___9000", "ISO"],
  ["Café", "en", "____", "CAFE"],
  [" It's\u00A0 on! ", "en", "__'_ __!", "ITSON"],
  ["Straße", "de", "_______", "STRAE"],
  ["Rød ko", "da", "___ __", "RØDKO"],
])("%s shows its signs and can be won", (text, language, hidden, letters) => {
  const wheel = start(text, language);
  expect(shown(wheel)).toBe(hidden);
  const steps = [...letters].flatMap((letter) => [100, letter]);
  expect(view(play(wheel, ...steps.slice(0, -1))).status).toBe("open");
  expect(view(play(wheel, ...steps))).toMatchObject({ status: "solved", lives: 5 });
});

test("a lost game shows the phrase, and which letters were found", () => {
  const wheel = play(start("Ban"), 100, "A", ...misses(5));
  expect(shown(wheel)).toBe("BAN");
  expect(view(wheel).words[0].map(({ found }) => found)).toEqual([false, true, false]);
});

test("in any game only called letters show, and the stored moves give the state", () => {
  const call = fc.constantFrom(..."BLÅÆRTEXZ9").map((letter) => ({ type: "call", letter }));
  const command = fc.oneof(fc.constant({ type: "spin" }), call, call, fc.constant(solve("no")));
  const commands = fc.array(command, { maxLength: 80, size: "max" });
  const games = [fc.constantFrom(...LANGUAGES), fc.string(), commands];
  const property = fc.property(...games, (language, seed, list) => {
    let wheel = start("Blåbær tærte", language, seed);
    let stored = wheel;
    for (const next of list) {
      const moves = decide(wheel, next);
      if (isRefusal(moves)) continue;
      wheel = moves.reduce(evolve, wheel);
      stored = throughJson(moves).reduce(evolve, throughJson(stored));
      expect(stored).toEqual(wheel);
      const { status, lives, tried } = wheel.boards[0];
      expect(status === "missed").toBe(lives === 0);
      if (status !== "open") continue;
      expect(view(wheel).solution).toBeNull();
      expect([...shown(wheel)].filter((tile) => ![..."_ ", ...tried].includes(tile))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

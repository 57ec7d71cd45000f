import fc from "fast-check";
import { expect, test } from "vitest";
import { isRefusal } from "../../base/refusal.ts";
import { countSolved, decideRun, evolveRun, runDeadline, startRun } from "../../game/run.ts";
import { viewRun } from "../../game/view.ts";
import { ANSWERS, DECOYS, sourceOf, throughJson, wordsIn } from "../../testing/words.ts";
import { doedlePlay } from "./play.ts";

const decide = (run, command, context) => decideRun(doedlePlay, run, command, context);
const evolve = (run, event) => evolveRun(doedlePlay, run, event);
const view = (run, viewer) => ({
  ...viewRun(doedlePlay, run, viewer),
  points: countSolved(run.boards),
});
const guessOn = (wordNumber, guess) => ({
  type: "move",
  wordNumber,
  move: { type: "guess", guess },
});

const RULES = { language: "en", length: 5, rows: 5, countdownMs: 60_000, words: null };

function run(rules = {}) {
  const words = sourceOf({ length: rules.length ?? 5 });
  const game = {
    state: startRun({ ...RULES, ...rules }),
    events: [],
    now: 0,
    send(command) {
      const events = decide(game.state, command, { now: game.now, words });
      if (isRefusal(events)) return events.refused;
      game.events.push(...events);
      game.state = events.reduce(evolve, game.state);
      return null;
    },
    wait(ms) {
      game.now += ms;
      game.send({ type: "tick" });
    },
    guess: (guess) => game.send(guessOn(game.state.words.length - 1, guess)),
    solve: () => game.guess(game.state.words.at(-1).word),
    miss: () => DECOYS.slice(0, 5).map(game.guess),
    view: (showMissed = false) => view(game.state, { now: game.now, showMissed }),
  };
  game.wait(0);
  return game;
}

test("a guessed word scores a point, is shown, and gives way to a clear board", () => {
  const game = run();
  game.solve();
  expect(game.view()).toMatchObject({
    points: 1,
    boards: [
      { status: "solved", word: game.state.words[0].word },
      { status: "open", rows: [], word: null },
    ],
  });
});

test("five wrong rows miss the word, which only the house rule shows", () => {
  const game = run();
  game.miss();
  const boards = [{ status: "missed", word: null }, { status: "open" }];
  expect(game.view()).toMatchObject({ points: 0, boards });
  expect(game.view(true).boards.map(({ word }) => word)).toEqual([game.state.words[0].word, null]);
});

test("the fifth row can still win", () => {
  const game = run();
  DECOYS.slice(0, 4).map(game.guess);
  game.solve();
  expect(game.view().points).toBe(1);
});

test("a refused guess costs no row, and a word may be tried again on the next board", () => {
  const game = run();
  const refusals = ["FJORD", "FJORD", "CAT", "AAAAA"].map(game.guess);
  expect(refusals).toEqual([null, "already-tried", "too-short", "not-a-word"]);
  expect(game.view().boards[0].rows).toHaveLength(1);
  game.solve();
  expect(game.guess("FJORD")).toBeNull();
});

test("a guess for the last word does not land on the next", () => {
  const game = run();
  game.solve();
  expect(game.send(guessOn(0, "FJORD"))).toBe("word-over");
});

test("the clock starts with the first letter, and only once", () => {
  const game = run();
  game.wait(500_000);
  expect(game.view()).toMatchObject({ started: false, remainingMs: 60_000 });
  game.send({ type: "start-clock" });
  game.wait(1000);
  game.send({ type: "start-clock" });
  expect(game.view()).toMatchObject({ started: true, remainingMs: 59_000 });
});

test.each([
  ["just before the deadline counts", 59_999, null],
  ["on the deadline is late, even before the tick", 60_000, "game-over"],
])("a guess %s", (_, now, refused) => {
  const game = run();
  game.guess("FJORD");
  game.now = now;
  expect(game.solve()).toBe(refused);
});

test("a run that is opened again a day later ended at its deadline", () => {
  const game = run();
  game.guess("FJORD");
  game.wait(86_400_000);
  expect(game.state.end).toEqual({ cause: "time", at: 60_000 });
  expect(game.view()).toMatchObject({ remainingMs: 0, boards: [{ status: "unfinished" }] });
});

test("without a countdown the run goes on until the player ends it", () => {
  const game = run({ countdownMs: null });
  game.solve();
  game.wait(86_400_000);
  expect(game.view()).toMatchObject({ endedBy: null, remainingMs: null });
  game.send({ type: "finish" });
  expect(game.view()).toMatchObject({ endedBy: "player", points: 1 });
  expect(game.solve()).toBe("game-over");
});

test.each(["solve", "miss"])("a run of one word ends with a %s, and stops its clock", (move) => {
  const game = run({ words: 1 });
  game[move]();
  game.wait(90_000);
  expect(game.view()).toMatchObject({ endedBy: "words", remainingMs: 60_000, boards: [{}] });
});

test("the word length is a house rule", () => {
  const game = run({ length: 4 });
  expect(["FJORD", "QUIZ"].map(game.guess)).toEqual(["too-long", null]);
});

test("a skipped word is a miss, once, and only under its house rule", () => {
  const rules = { language: "en", length: 5, countdownMs: null, words: null };
  const boardsAfterTwoSkips = (skip) => {
    const commands = [
      { type: "tick" },
      { type: "move", wordNumber: 0, move: { type: "skip" } },
      { type: "move", wordNumber: 0, move: { type: "skip" } },
    ];
    const send = (solo, command) => {
      const events = decide(solo, command, { now: 0, words: sourceOf() });
      return Array.isArray(events) ? events.reduce(evolve, solo) : solo;
    };
    return commands.reduce(send, startRun({ ...rules, skip })).boards.map(({ status }) => status);
  };
  expect([true, false].map(boardsAfterTwoSkips)).toEqual([["missed", "open"], ["open"]]);
});

test("a run that waits for Next stops its clock meanwhile, and after its last word too", () => {
  const game = run({ words: 2, waitsForNext: true });
  game.send({ type: "start-clock" });
  game.wait(10_000);
  game.solve();
  game.wait(500_000);
  expect(game.view()).toMatchObject({ waiting: true, endedBy: null, boards: [{}] });
  expect(game.guess("FJORD")).toBe("word-over");
  for (const _ of "twice") game.send({ type: "next", wordNumber: 0 });
  expect(game.view()).toMatchObject({ waiting: false, remainingMs: 50_000, boards: [{}, {}] });
  game.solve();
  game.send({ type: "next", wordNumber: 0 });
  expect(game.view().endedBy).toBeNull();
  game.send({ type: "next", wordNumber: 1 });
  expect(game.view().endedBy).toBe("words");
});

test("any run folds from its events, shows only what was typed, and ends on time", () => {
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constant("guess"), fc.constantFrom(...ANSWERS, "CAT")) },
    { weight: 2, arbitrary: fc.constant(["solve"]) },
    { weight: 2, arbitrary: fc.tuple(fc.constant("wait"), fc.nat(15_000)) },
  );
  const rules = fc.record({ hardMode: fc.boolean(), words: fc.constantFrom(null, 1, 4) });
  const property = fc.property(
    rules,
    fc.array(step, { maxLength: 50, size: "max" }),
    (set, steps) => {
      const game = run(set);
      let stored = throughJson(game.state);
      for (const [action, argument] of steps) {
        const known = game.events.length;
        game[action](argument);
        stored = throughJson(game.events.slice(known)).reduce(evolve, throughJson(stored));
        expect(stored).toEqual(game.state);
        for (const board of game.view().boards) {
          expect(wordsIn(board)).toEqual(wordsIn(board.rows));
          expect(board.rows.length).toBeLessThanOrEqual(5);
        }
      }
      game.send({ type: "start-clock" });
      game.wait(RULES.countdownMs);
      expect(game.view().endedBy).not.toBeNull();
      expect(runDeadline(game.state)).toBeNull();
      expect(game.events.reduce(evolve, startRun(game.state.rules))).toEqual(game.state);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a guess goes to every open board, and a set that is over makes way for the next", () => {
  const answers = ["CRANE", "TIGER", "HOUSE", "PLANT"];
  const context = {
    now: 0,
    words: { draw: (had) => ({ word: answers[had.length] }), accepts: () => true },
  };
  const rules = { language: "en", length: 5, rows: 3, boards: 2, countdownMs: null, words: 4 };
  let solo = startRun(rules);
  const send = (command) => {
    solo = decide(solo, command, context).reduce(evolve, solo);
    return solo.boards.map(({ status, rows }) => `${status} ${rows.length}`);
  };
  const guess = (guess) => send(guessOn(solo.boards.length - 1, guess));
  expect(send({ type: "tick" })).toEqual(["open 0", "open 0"]);
  expect(guess("TIGER")).toEqual(["open 1", "solved 1"]);
  expect(guess("SLATE")).toEqual(["open 2", "solved 1"]);
  expect(guess("HOUSE")).toEqual(["missed 3", "solved 1", "open 0", "open 0"]);
  expect(send({ type: "finish" }).slice(2)).toEqual(["unfinished 0", "unfinished 0"]);
  expect(view(solo, { now: 0, showMissed: false }).points).toBe(1);
});

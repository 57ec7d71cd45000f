import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { followsHardMode } from "../core/games/doedle/hard-mode.ts";
import { markGuess } from "../core/games/doedle/marks.ts";
import { loadLexicon } from "../core/words/files.ts";
import { readWordFile } from "../server/word-files.ts";
import { reviewBoard, solverGame } from "./review.ts";
import { optimum, optimumAfter } from "./testing/brute-force.ts";
import { anyWords, rowsFor, SEED, TRAP } from "./testing/words.ts";

function review(answer, played, changes = {}) {
  return reviewBoard({
    answers: TRAP,
    guesses: ["BLIMP", "CLAMP", "FUZZY", "NATCH", "RATCH"],
    blocked: [],
    rows: rowsFor(answer, played),
    rowLimit: 6,
    hardMode: false,
    reveal: true,
    ...changes,
  });
}

test.each([
  {
    name: "a probe out of a trap is best",
    answer: "HATCH",
    played: ["CLAMP"],
    last: { before: 7, after: 3, grade: "best", skill: 100, best: "CLAMP", proven: true },
  },
  {
    name: "a guess that tells nothing wastes its row",
    answer: "HATCH",
    played: ["FUZZY"],
    last: { before: 7, after: 7, grade: "weak", skill: 0, luck: 50 },
  },
  {
    name: "a lucky hit is still a poor guess",
    answer: "HATCH",
    played: ["HATCH"],
    last: { after: 1, luck: 93, grade: "weak", left: ["HATCH"] },
  },
  {
    name: "on the last row only a possible answer will do",
    answer: "HATCH",
    played: ["BLIMP"],
    changes: { rowLimit: 1 },
    last: { skill: 0, best: "BATCH", proven: true },
  },
  {
    name: "hard mode is not told to probe",
    answer: "HATCH",
    played: ["WATCH", "BATCH"],
    changes: { hardMode: true },
    last: { grade: "best", best: "BATCH" },
  },
  {
    name: "a guess that is in no list can be best",
    answer: "HATCH",
    played: ["BLMPW"],
    last: { after: 2, grade: "best", best: "BLMPW" },
  },
  {
    name: "an answer outside the list widens the field",
    answer: "NATCH",
    played: ["BLIMP", "NATCH"],
    last: { before: 6, after: 1, left: ["NATCH"] },
  },
  {
    name: "a missed word stays hidden",
    answer: "HATCH",
    played: ["BLIMP", "WATCH"],
    changes: { reveal: false },
    last: { before: 3, after: 2, best: null, left: null },
  },
  {
    name: "blocked words are counted, but not suggested or listed",
    answer: "HATCH",
    played: ["FUZZY"],
    changes: { blocked: ["CLAMP", ...TRAP.slice(1)] },
    last: { after: 7, best: "BLIMP", left: ["BATCH"] },
  },
  {
    name: "a blocked answer is not named",
    answer: "LATCH",
    played: ["BLIMP", "FUZZY"],
    changes: { blocked: ["LATCH"] },
    last: { skill: 0, best: null, left: [] },
  },
  {
    name: "a pack of one word, among words of other lengths",
    answer: "HATCH",
    played: ["HATCH"],
    changes: { answers: ["HAT", "HATCH", "HATCHET"], guesses: [] },
    last: { before: 1, skill: 100, luck: 50, proven: true },
  },
])("$name", ({ answer, played, changes, last }) => {
  expect(review(answer, played, changes).at(-1)).toMatchObject(last);
});

test("there is no review of an empty board, or of marks that no word fits", () => {
  expect(review("HATCH", [])).toEqual([]);
  expect(review("QUEUE", ["QUEUE"])).toEqual([]);
});

test("a proven best guess is the brute-force optimum, and only its equals are graded best", () => {
  const boards = fc.record({
    ends: anyWords(2, 3, 11, "ABCDEFGH"),
    probes: anyWords(4, 2, 5, "ABCDEFGHX"),
    rowLimit: fc.integer({ min: 2, max: 5 }),
    hardMode: fc.boolean(),
  });
  fc.assert(
    fc.property(boards, ({ ends, probes, rowLimit, hardMode }) => {
      const answers = ends.map((end) => `XX${end}`);
      const rules = { guesses: [...new Set([...probes, ...answers])], rowLimit, hardMode };
      const rows = rowsFor(answers[0], probes.slice(0, 2));
      fc.pre(
        !answers.includes(probes[0]) && (!hardMode || followsHardMode(rows.slice(0, 1), probes[1])),
      );
      let field = answers;
      const reviews = reviewBoard({ ...rules, answers, rows, blocked: [], reveal: true });
      expect(reviews).toHaveLength(2);
      reviews.forEach(({ guess, best, proven, grade, left }, index) => {
        const before = rows.slice(0, index);
        const least = optimum(field, before, rules);
        expect(proven).toBe(true);
        expect(optimumAfter(best, field, before, rules)).toBe(least);
        expect(grade === "best").toBe(optimumAfter(guess, field, before, rules) === least);
        field = left;
      });
    }),
    { seed: SEED, numRuns: 100 },
  );
});

test("on the English lists, openers are ranked, nothing is claimed of them, and luck averages 50", async () => {
  const { answers, guesses } = await loadLexicon(readWordFile, "en", 5);
  const lists = { answers, guesses: [...guesses] };
  const openers = ["TRACE", "ADIEU", "MAMMA"].map((word) => review("ROUND", [word], lists)[0]);
  const [sharp, usual, dull] = openers.map(({ skill }) => skill);
  expect(sharp).toBeGreaterThan(95);
  expect(usual).toBeLessThan(sharp - 5);
  expect(dull).toBeLessThan(usual - 10);
  expect(openers.some(({ proven }) => proven)).toBe(false);

  const few = answers.slice(0, 40);
  const lucks = few.map((answer) => review(answer, ["TRACE"], { answers: few })[0].luck);
  expect(lucks.reduce((sum, luck) => sum + luck) / few.length).toBeCloseTo(50, 0);
});

describe("coaching", () => {
  const answers = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "CLIMB", "STORY"];
  const request = {
    answers,
    guesses: ["BLAHM"],
    blocked: [],
    familiar: answers,
    rows: ["STORY", "BATCH", "MATCH"].map((guess) => ({ guess, marks: markGuess("MATCH", guess) })),
    rowLimit: 5,
    hardMode: false,
    reveal: true,
  };

  test("recommends a familiar word, and says why", () => {
    const reason = { kind: "worst-case", best: 1, played: 4 };
    expect(reviewBoard(request)[1]).toMatchObject({ best: "CLIMB", reason });
  });

  test("gives no reason that would point at a hidden word", () => {
    expect(reviewBoard({ ...request, reveal: false }).map(({ reason }) => reason)).toEqual([
      null,
      null,
      null,
    ]);
  });

  test.each(answers)("the solver's own game finds %s with familiar words", (word) => {
    const guesses = solverGame(request, word).map(({ guess }) => guess);
    expect(guesses.at(-1)).toBe(word);
    expect(answers).toEqual(expect.arrayContaining(guesses));
  });
});

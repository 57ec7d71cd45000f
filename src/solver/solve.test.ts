import fc from "fast-check";
import { expect, test } from "vitest";
import { followsHardMode } from "../core/games/doedle/hard-mode.ts";
import { loadLexicon } from "../core/words/files.ts";
import { readWordFile } from "../server/word-files.ts";
import { MISS } from "./cost.ts";
import { prove } from "./proof.ts";
import { winAll } from "./rescue.ts";
import { solve } from "./solve.ts";
import { optimum, optimumAfter } from "./testing/brute-force.ts";
import { anyWords, rowsFor, SEED, TRAP } from "./testing/words.ts";

/** Checks that the games are one legal strategy, which never peeks at the answer. */
function checkedCost(puzzle, games = solve(puzzle)) {
  const accepted = new Set([...puzzle.answers, ...puzzle.guesses]);
  const moves = new Map();
  // An `expect` for each guess would cost more than the search.
  const faults = [];
  let cost = 0;
  expect(games.size).toBe(puzzle.answers.length);
  for (const answer of puzzle.answers) {
    const played = games.get(answer);
    const rows = rowsFor(answer, played);
    played.forEach((guess, index) => {
      const before = rows.slice(0, index);
      const seen = JSON.stringify(before);
      if (guess !== (moves.get(seen) ?? guess)) faults.push(`${guess} peeks at ${answer}`);
      moves.set(seen, guess);
      if (!accepted.has(guess) || (puzzle.hardMode && !followsHardMode(before, guess)))
        faults.push(`${guess} is not allowed on the way to ${answer}`);
    });
    const won = played.at(-1) === answer;
    if (won ? played.length > puzzle.rowLimit : played.length !== puzzle.rowLimit)
      faults.push(`${answer} takes ${played.length} rows`);
    cost += played.length + (won ? 0 : MISS);
  }
  expect(faults).toEqual([]);
  return cost;
}

test.each(
  [1, 2, 3, 4, 6].flatMap((rowLimit) => [false, true].map((hardMode) => ({ rowLimit, hardMode }))),
)(
  "reaches the brute-force optimum in $rowLimit rows, hard mode $hardMode",
  ({ rowLimit, hardMode }) => {
    // Answers that differ in two letters only are slow to tell apart, so the rules bite.
    const endings = anyWords(2, 1, 13, "ABCDEFGH");
    fc.assert(
      fc.property(endings, anyWords(4, 0, 5, "ABCDEFGHX"), fc.boolean(), (ends, probes, opens) => {
        const answers = ends.map((end) => `XX${end}`);
        const rules = { guesses: [...new Set([...probes, ...answers])], rowLimit, hardMode };
        const opener = opens ? rules.guesses[0] : undefined;
        const puzzle = { ...rules, answers, opener };
        const best = opener
          ? optimumAfter(opener, answers, [], rules)
          : optimum(answers, [], rules);
        expect(checkedCost(puzzle)).toBe(best);

        const winning = winAll(puzzle);
        if (winning) expect(checkedCost(puzzle, winning)).toBeLessThan(MISS);
        else expect(best >= MISS || rowLimit === 1).toBe(true);

        // The proof must find the optimum itself, and a proof that is cut short must claim no more.
        if (rowLimit === 1 || answers.length === 1) return;
        const lost = new Map(answers.map((answer) => [answer, Array(rowLimit).fill("ZZZZ")]));
        const { games, bound } = prove(puzzle, lost, () => true);
        expect(bound).toBe(best);
        expect(checkedCost(puzzle, games)).toBe(best);
        for (let steps of [0, 3]) {
          expect(prove(puzzle, lost, () => steps-- > 0).bound).toBeLessThanOrEqual(best);
        }
      }),
      { seed: SEED + rowLimit, numRuns: 30 },
    );
  },
);

test.each([
  { name: "a probe gets out of a trap", hardMode: false, misses: 0 },
  { name: "hard mode forbids the probe", hardMode: true, misses: 3 },
])("$name", ({ hardMode, misses }) => {
  const puzzle = { answers: TRAP, guesses: ["BLIMP"], opener: "WATCH", rowLimit: 4, hardMode };
  expect(Math.floor(checkedCost(puzzle) / MISS)).toBe(misses);
});

test.each([
  { language: "en", length: 5, hardMode: false, mostOnAverage: 3.5 },
  { language: "de", length: 5, hardMode: true, mostOnAverage: 3.4 },
  { language: "da", length: 8, hardMode: false, mostOnAverage: 2.3 },
])(
  "wins every $language game of $length letters",
  async ({ language, length, hardMode, mostOnAverage }) => {
    const { answers, guesses } = await loadLexicon(readWordFile, language, length);
    const cost = checkedCost({ answers, guesses: [...guesses], rowLimit: 6, hardMode });
    expect(cost / answers.length).toBeLessThan(mostOnAverage);
  },
);

test.each([false, true])("plays a list too long for one table, hard mode %s", (hardMode) => {
  const [words] = fc.sample(anyWords(6, 30_000, 30_000, "ABCDEFGHIJKLMNOP"), {
    seed: SEED,
    numRuns: 1,
  });
  const puzzle = { answers: words.slice(0, 7000), guesses: words, rowLimit: 10, hardMode };
  expect(checkedCost({ ...puzzle, opener: "AAAAAA", guesses: [...words, "AAAAAA"] })).toBeLessThan(
    5 * 7000,
  );
});

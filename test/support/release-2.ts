import { readFileSync } from "node:fs";
import { writeMarks } from "../../src/core/games/doedle/result.ts";

const PERFECT = { doedle: 1, wheel: 0 };
const RENAMED = { deed: "action", deeds: "actions", goes: "plays" };

/** That release gave a result rows of tiles, and made one such row of the letters called in Wheel. */
export function asResult(game, { rows, wrong, ...result }) {
  const tries = rows.flatMap(({ guess, marks }) =>
    game === "wheel"
      ? [...guess].map((text) => ({ text, right: !wrong.includes(text) }))
      : { text: guess, right: !wrong.includes(guess), feedback: writeMarks(marks) },
  );
  return { ...result, firstTry: result.found && result.effort === PERFECT[game], tries };
}

/** It counted a word as missed only if it was never found, and listed every wrong try. */
export function asReport({ words, pupils, ...report }) {
  const marked = pupils.map((pupil) => ({
    ...pupil,
    cells: pupil.cells.map((cell) => (cell === PERFECT[report.game] ? "right" : cell)),
  }));
  const summed = words.map(({ tries: _, ...word }, number) => ({
    ...word,
    reached: word.found + word.missed,
    missed: marked.filter(({ cells }) => ![null, "right"].includes(cells[number])).length,
  }));
  return { ...report, words: summed, pupils: marked };
}

/** It showed a pupil a match of one. */
export function asPupilView({ match, board, results, ...view }) {
  const run = match && {
    boards: [board],
    waiting: match.heldAfter !== null,
    remainingMs: match.endsInMs,
  };
  return { ...view, run, results: results?.map((result) => asResult(view.game, result)) ?? null };
}

/** What release 2 answered, under the names that the same things have today. */
export function readAnswers(file) {
  const text = readFileSync(file, "utf8");
  const renamed = text.replace(/"(deeds?|goes)":/g, (_, name) => `"${RENAMED[name]}":`);
  // The views no longer say who has moved.
  return JSON.parse(renamed, (key, value) => (key === "moved" ? undefined : value));
}

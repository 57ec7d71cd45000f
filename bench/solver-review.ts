import { pick, type Random, seededRandom } from "../src/core/base/random.ts";
import type { Row } from "../src/core/game/marks.ts";
import { createBotBrain } from "../src/core/games/doedle/bots/brain.ts";
import { isSolved, markGuess } from "../src/core/games/doedle/marks.ts";
import { LANGUAGES } from "../src/core/languages/language.ts";
import { WORD_LENGTHS } from "../src/core/languages/letters.ts";
import { type Lexicon, loadLexicon } from "../src/core/words/files.ts";
import { readWordFile } from "../src/server/word-files.ts";
import { reviewBoard } from "../src/solver/review.ts";
import { median, time } from "./solver-measure.ts";

const BOARDS = 24;
const ROWS = 10;

/** Times the review of ten-row boards on each built-in list, and on packs of random letters. */
export async function benchReview(): Promise<void> {
  const random = seededRandom("review");
  const table: Record<string, object> = {};
  for (const language of LANGUAGES) {
    for (const length of WORD_LENGTHS) {
      const lexicon = await loadLexicon(readWordFile, language, length);
      table[`${language} ${length}`] = measure(lexicon, random);
    }
  }
  for (const length of [5, 8]) {
    const { guesses } = await loadLexicon(readWordFile, "en", length);
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const word = (): string => Array.from({ length }, () => pick(letters, random)).join("");
    for (const size of [100, 100_000]) {
      const answers = Array.from({ length: size }, word);
      table[`pack of ${size}, ${length}`] = measure({ answers, guesses }, random);
    }
  }
  console.table(table);
}

function measure(lexicon: Lexicon, random: Random): object {
  const { answers } = lexicon;
  const guesses = [...lexicon.guesses];
  const brain = createBotBrain(lexicon, new Set());
  const dull = guesses.filter((word) => new Set(word).size <= Math.ceil(word.length / 2));
  const runs = Array.from({ length: BOARDS }, (_, board) => {
    const answer = pick(answers, random);
    const hardMode = board % 4 === 1;
    const rows: Row[] = [];
    while (rows.length < ROWS && !rows.some((row) => isSolved(row.marks))) {
      // Words with few letters keep the field large for many rows, which is the most work.
      const move = board % 2 === 1 ? brain.plan({ rows, hardMode }, "easy", random) : null;
      const guess = move?.guess ?? pick(dull, random);
      rows.push({ guess, marks: markGuess(answer, guess) });
    }
    const request = { answers, guesses, blocked: [], rows, rowLimit: ROWS, hardMode, reveal: true };
    return time(() => reviewBoard(request));
  });
  const later = runs.flatMap(({ result }) => result.slice(1));
  return {
    "median ms": Math.round(median(runs.map((run) => run.wallMs))),
    "slowest ms": Math.round(Math.max(...runs.map((run) => run.wallMs))),
    "slowest CPU ms": Math.round(Math.max(...runs.map((run) => run.cpuMs))),
    "% proven after row 1": Math.round(
      (100 * later.filter((row) => row.proven).length) / later.length,
    ),
  };
}

import { loadDailyWords } from "../../src/core/games/doedle/daily.ts";
import type { Puzzle } from "../../src/core/modes/daily/puzzles.ts";
import { puzzleParts } from "../../src/core/modes/daily/puzzles.ts";
import { readWordFile } from "../../src/server/word-files.ts";
import { wrongWord } from "./wrong-words.ts";

/** An English daily Doedle that is won after some wrong guesses. */
export async function winningPlay(date: string, misses = 0, puzzle: Puzzle = "doedle") {
  const words = await loadDailyWords(readWordFile, "en", date, puzzleParts(puzzle).boards);
  return {
    puzzle,
    date,
    tries: [...Array.from({ length: misses }, (_, at) => wrongWord(at) as string), ...words],
  };
}

// How the benchmark's players choose their moves. It keeps the load generator's own work small.
import { pick, seededRandom } from "../../src/core/base/random.ts";
import type { BoardView } from "../../src/core/games/doedle/board.ts";
import { fitsRows } from "../../src/core/games/doedle/pattern.ts";
import type { WheelView } from "../../src/core/games/wheel/view.ts";
import { loadLexicon } from "../../src/core/words/files.ts";
import { readWordFile } from "../../src/server/word-files.ts";

const { answers } = await loadLexicon(readWordFile, "en", 5);
const random = seededRandom("players");
const OPENERS = Array.from({ length: 4 }, () => pick(answers, random));
/** By the first row. */
const afterOpener = new Map<string, readonly string[]>();

/** Always a word that fits the marks so far. */
export function doedleMove({ rows: [first, ...later] }: BoardView): object {
  let words: readonly string[] = OPENERS;
  if (first) {
    const key = first.guess + first.marks.join();
    if (!afterOpener.has(key)) afterOpener.set(key, answers.filter(fitsRows([first])));
    words = afterOpener.get(key)?.filter(fitsRows(later)) ?? [];
  }
  return { type: "guess", guess: pick(words, random) };
}

/** A spin, or else the commonest letter that is left. */
export function wheelMove({ stake, tried }: WheelView): object {
  if (stake === null) return { type: "spin" };
  const isLeft = (letter: string): boolean => !tried.some((each) => each.letter === letter);
  return { type: "call", letter: [..."EATOINSRHLDCUMPGFBWYVKXJQZ"].find(isLeft) };
}

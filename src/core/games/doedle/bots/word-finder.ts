import type { Random } from "../../../base/random.ts";
import type { Row } from "../../../game/marks.ts";
import { type Demands, meetsDemands } from "../demands.ts";
import { fitsRows } from "../pattern.ts";

export interface Turn {
  /** The words tried so far, which may not be played again. */
  readonly tried: readonly string[];
  readonly demands: Demands | null;
}

/** Up to MOST_FOUND legal words that fit the given rows, taken from all over the list. */
type WordFinder = (rows: readonly Row[], turn: Turn, random: Random) => string[];

const MOST_FOUND = 60;
/** Steps of a prime larger than any list visit each word once, and not in alphabetical order. */
const STEP = 1_000_003;

/** Keeps each word's letters as bits, which rules out most of a long list without marking it. */
export function createWordFinder(list: readonly string[]): WordFinder {
  const words = list.map((_, index) => list[(index * STEP) % list.length] as string);
  const bits: number[] = [];
  let nextBit = 1;
  const lettersOf = (word: string): number => {
    let letters = 0;
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      if (bits[code] === undefined) {
        // Any letter after the 32nd gets no bit, and so rules nothing out.
        bits[code] = nextBit;
        nextBit <<= 1;
      }
      letters |= bits[code];
    }
    return letters;
  };
  const letterSets = new Int32Array(words.map(lettersOf));

  return (rows, { tried, demands }, random) => {
    const hits = rows.flatMap(({ guess, marks }) =>
      [...guess].filter((_, at) => marks[at] !== "absent"),
    );
    const present = lettersOf(hits.join("") + (demands?.letters ?? ""));
    const known = present | lettersOf(rows.map(({ guess }) => guess).join(""));
    const fits = fitsRows(rows);
    const found: string[] = [];
    const collect = (start: number, end: number): void => {
      let index = nextWith(letterSets, known, present, start);
      while (index < end && found.length < MOST_FOUND) {
        const word = words[index] as string;
        if (meetsDemands(word, demands) && fits(word) && !tried.includes(word)) found.push(word);
        index = nextWith(letterSets, known, present, index + 1);
      }
    };
    const start = Math.floor(random() * words.length);
    collect(start, words.length);
    collect(0, start);
    return found;
  };
}

/** The next word that has, of the known letters, just those that are present. */
function nextWith(letterSets: Int32Array, known: number, present: number, start: number): number {
  let index = start;
  while (index < letterSets.length && ((letterSets[index] as number) & known) !== present) index++;
  return index;
}

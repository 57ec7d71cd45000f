import type { Row } from "../core/marks.ts";
import type { Random } from "../core/random.ts";
import { fitsRows } from "./pattern.ts";

/** Up to MOST_FOUND words that fit the rows and are accepted, taken from all over the list. */
type WordFinder = (
  rows: readonly Row[],
  accepts: (word: string) => boolean,
  random: Random,
) => string[];

const MOST_FOUND = 60;
/** Steps of a prime larger than any list visit each word once, and not in alphabetical order. */
const STEP = 1_000_003;

/** Keeps each word's letters as bits, which rules out most of a long list without marking it. */
export function createWordFinder(words: readonly string[]): WordFinder {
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
  const step = STEP % words.length;

  return (rows, accepts, random) => {
    const tried = lettersOf(rows.map(({ guess }) => guess).join(""));
    const hits = rows.flatMap(({ guess, marks }) =>
      [...guess].filter((_, at) => marks[at] !== "absent"),
    );
    const present = lettersOf(hits.join(""));
    const fits = fitsRows(rows);
    const found: string[] = [];
    let index = Math.floor(random() * words.length);
    for (let left = words.length; left > 0 && found.length < MOST_FOUND; left--) {
      index += index + step < words.length ? step : step - words.length;
      if (((letterSets[index] as number) & tried) !== present) continue;
      const word = words[index] as string;
      if (fits(word) && accepts(word)) found.push(word);
    }
    return found;
  };
}

import { groupBy } from "../../base/group.ts";
import type { Mark, Row } from "../../game/marks.ts";

/**
 * A row of marks as one base-3 number, first tile lowest: 0 absent, 1 present, 2 correct. The
 * solver takes words in normalised capitals, with one UTF-16 unit for each letter.
 */
export type Pattern = number;

/** The patterns of a longer word would not fit in 16 bits. */
export const MAX_LENGTH = 10;

const DIGITS: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

export function patternOfMarks(marks: readonly Mark[]): Pattern {
  return marks.reduceRight((pattern, mark) => pattern * 3 + DIGITS[mark], 0);
}

/** `markGuess` without its allocations, for use on whole lists. */
export function patternOf(answer: string, guess: string): Pattern {
  const length = guess.length;
  let greens = 0;
  // One bit for each other letter of the answer. Letters may share a bit: it only spares a search.
  let elsewhere = 0;
  for (let at = 0; at < length; at++) {
    const letter = answer.charCodeAt(at);
    if (letter === guess.charCodeAt(at)) greens |= 1 << at;
    else elsewhere |= 1 << letter;
  }
  let matched = greens;
  let pattern = 0;
  for (let at = 0, weight = 1; at < length; at++, weight *= 3) {
    if (greens & (1 << at)) {
      pattern += 2 * weight;
      continue;
    }
    const letter = guess.charCodeAt(at);
    if (!(elsewhere & (1 << letter))) continue;
    for (let other = 0; other < length; other++) {
      if (answer.charCodeAt(other) !== letter || matched & (1 << other)) continue;
      matched |= 1 << other;
      pattern += weight;
      break;
    }
  }
  return pattern;
}

/** Tests whether a word, as the answer, would have given every row its marks. */
export function fitsRows(rows: readonly Row[]): (word: string) => boolean {
  const patterns = rows.map(({ marks }) => patternOfMarks(marks));
  return (word) => rows.every(({ guess }, index) => patternOf(word, guess) === patterns[index]);
}

/** Sorts the words that could be the answer into groups that the guess cannot tell apart. */
export function splitBy(field: readonly string[], guess: string): Map<Pattern, string[]> {
  return groupBy(field, (word) => patternOf(word, guess));
}

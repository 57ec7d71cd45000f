import type { Pattern } from "../core/games/doedle/pattern.ts";
import { createDictionary, type Dictionary, letterPattern } from "./dictionary.ts";

/** Scores are dropped into this many bins, which finds the best without sorting the list. */
const BINS = 512;

/**
 * Of the words accepted, the `size` whose letters, each taken alone, say most about the field. It
 * costs a few additions for each word, however large the field is.
 */
export function shortlist(
  guesses: Dictionary,
  field: readonly string[],
  size: number,
  accepts: (word: string) => boolean,
): string[] {
  const scores = scoreLetters(guesses, field);
  let top = 1;
  for (let index = 0; index < scores.length; index++) top = Math.max(top, scores[index] as number);
  const bins = Array.from({ length: BINS }, (): number[] => []);
  for (let index = 0; index < scores.length; index++) {
    bins[Math.floor((1 - (scores[index] as number) / top) * (BINS - 1))]?.push(index);
  }

  const chosen: string[] = [];
  for (const bin of bins) {
    for (const index of bin) {
      const word = guesses.words[index] as string;
      if (accepts(word) && chosen.push(word) >= size) return chosen;
    }
  }
  return chosen;
}

/** For each guess, the sum of the entropies of its letters' marks. */
function scoreLetters(guesses: Dictionary, field: readonly string[]): Float64Array {
  const scores = new Float64Array(guesses.words.length);
  const counts = new Int32Array(3 ** (field[0]?.length ?? 0));
  for (const [letter, groups] of createDictionary(field).groups) {
    const inAnswers = [...groups].map(([places, { length }]) => ({ places, size: length }));
    for (const [inGuess, group] of guesses.groups.get(letter) ?? []) {
      const seen: Pattern[] = [];
      let withLetter = 0;
      for (const { places, size } of inAnswers) {
        const pattern = letterPattern(places, inGuess);
        if (counts[pattern] === 0) seen.push(pattern);
        (counts[pattern] as number) += size;
        withLetter += size;
      }
      let entropy = entropyShare(field.length - withLetter, field.length);
      for (const pattern of seen) {
        entropy += entropyShare(counts[pattern] as number, field.length);
        counts[pattern] = 0;
      }
      addTo(scores, group, entropy);
    }
  }
  return scores;
}

function entropyShare(count: number, total: number): number {
  return count > 0 ? count * Math.log(total / count) : 0;
}

function addTo(scores: Float64Array, group: readonly number[], amount: number): void {
  for (let index = 0; index < group.length; index++) {
    (scores[group[index] as number] as number) += amount;
  }
}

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
  for (const [letter, inAnswers] of createDictionary(field).groups) {
    for (const [inGuess, group] of guesses.groups.get(letter) ?? []) {
      const counts = new Map([[0, field.length]]);
      for (const [inAnswer, { length }] of inAnswers) {
        const pattern = letterPattern(inAnswer, inGuess);
        counts.set(pattern, (counts.get(pattern) ?? 0) + length);
        counts.set(0, (counts.get(0) ?? 0) - length);
      }
      let entropy = 0;
      for (const count of counts.values()) {
        if (count > 0) entropy += count * Math.log(field.length / count);
      }
      addTo(scores, group, entropy);
    }
  }
  return scores;
}

function addTo(scores: Float64Array, group: readonly number[], amount: number): void {
  for (let index = 0; index < group.length; index++) {
    (scores[group[index] as number] as number) += amount;
  }
}

import type { Mark, Row } from "../../game/marks.ts";

/** One entry for each tile: capitals, with composed accents, and ß as SS. */
export function tilesOf(word: string): string[] {
  return [...word.toUpperCase().replaceAll("ẞ", "SS").normalize("NFC")];
}

/**
 * Marks a guess: greens first, then yellows from left to right while unmatched copies remain.
 * Either letter case is accepted. Throws a RangeError if the two words differ in length.
 */
export function markGuess(answer: string, guess: string): Mark[] {
  const wanted = tilesOf(answer);
  const given = tilesOf(guess);
  if (wanted.length !== given.length) {
    throw new RangeError(`The guess has ${given.length} letters and the answer ${wanted.length}.`);
  }
  const unmatched = wanted.filter((letter, index) => letter !== given[index]);
  return given.map((letter, index): Mark => {
    if (letter === wanted[index]) return "correct";
    const copy = unmatched.indexOf(letter);
    if (copy < 0) return "absent";
    unmatched.splice(copy, 1);
    return "present";
  });
}

export function isSolved(marks: readonly Mark[]): boolean {
  return marks.every((mark) => mark === "correct");
}

const STRENGTH: Record<Mark, number> = { absent: 0, present: 1, correct: 2 };

/** The best mark that each letter has had, for colouring the keyboard. */
export function bestMarks(rows: readonly Row[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const { guess, marks } of rows) {
    marks.forEach((mark, index) => {
      const letter = guess.charAt(index);
      const known = best.get(letter);
      if (!known || STRENGTH[mark] > STRENGTH[known]) best.set(letter, mark);
    });
  }
  return best;
}

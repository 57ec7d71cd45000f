import fc from "fast-check";
import type { Row } from "../../core/game/marks.ts";
import { markGuess } from "../../core/games/doedle/marks.ts";

export const SEED = 20_240_229;

/** Few letters make repeats, near misses and traps common. */
export function anyWord(length: number, letters = "ABCDÄ"): fc.Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
}

export function anyWords(
  length: number,
  least: number,
  most: number,
  letters?: string,
): fc.Arbitrary<string[]> {
  return fc.uniqueArray(anyWord(length, letters), {
    minLength: least,
    maxLength: most,
    size: "max",
  });
}

export function rowsFor(answer: string, guesses: readonly string[]): Row[] {
  return guesses.map((guess) => ({ guess, marks: markGuess(answer, guess) }));
}

/** No one of them tells the others apart. */
export const TRAP = ["BATCH", "CATCH", "HATCH", "LATCH", "MATCH", "PATCH", "WATCH"];

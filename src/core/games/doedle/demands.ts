import type { Row } from "../../game/marks.ts";
import { type Pattern, patternOfMarks } from "./pattern.ts";

/** What hard mode asks of the next guess, in a form that is quick to check on whole lists. */
export interface Demands {
  /** The green letters in their places, with a space elsewhere. */
  readonly places: string;
  /** The revealed letters, sorted, each as often as it must be used. */
  readonly letters: string;
}

export const NO_DEMANDS: Demands = { places: "", letters: "" };
const SPACE = 32;

export function addDemands(known: Demands, guess: string, pattern: Pattern): Demands {
  let places = "";
  let unclaimed = known.letters;
  const letters = [...known.letters];
  for (let at = 0, rest = pattern; at < guess.length; at++, rest = Math.floor(rest / 3)) {
    const letter = guess.charAt(at);
    places += rest % 3 === 2 ? letter : (known.places[at] ?? " ");
    if (rest % 3 === 0) continue;
    if (unclaimed.includes(letter)) unclaimed = unclaimed.replace(letter, "");
    else letters.push(letter);
  }
  return { places, letters: letters.sort().join("") };
}

export function demandsOf(rows: readonly Row[]): Demands {
  return rows.reduce(
    (known, { guess, marks }) => addDemands(known, guess, patternOfMarks(marks)),
    NO_DEMANDS,
  );
}

/** Agrees with `followsHardMode` on the rows that the demands came from. Null is normal mode. */
export function meetsDemands(word: string, demands: Demands | null): boolean {
  if (!demands) return true;
  const { places, letters } = demands;
  for (let at = 0; at < places.length; at++) {
    const letter = places.charCodeAt(at);
    if (letter !== SPACE && letter !== word.charCodeAt(at)) return false;
  }
  for (let index = 0, at = 0; index < letters.length; index++, at++) {
    const letter = letters.charCodeAt(index);
    if (index > 0 && letter !== letters.charCodeAt(index - 1)) at = 0;
    while (at < word.length && word.charCodeAt(at) !== letter) at++;
    if (at === word.length) return false;
  }
  return true;
}

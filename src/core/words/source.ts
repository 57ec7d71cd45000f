import { pickFresh, type Random } from "../random.ts";
import type { Lexicon } from "./files.ts";
import type { Entry } from "./pack.ts";

export interface Secret {
  readonly word: string;
  readonly hint?: string;
}

export interface WordSource {
  /** A word that is not among those that this game has had, for as long as one is left. */
  draw(had: readonly Secret[]): Secret;
  accepts(guess: string): boolean;
}

interface Supply {
  /** The language's lists, by word length. */
  readonly lexicons: ReadonlyMap<number, Lexicon>;
  readonly length: number;
  /** A pack's words, which come before the language's own answers and always count as guesses. */
  readonly entries: readonly Entry[];
  /** Words of earlier games, which wait until the others have had their turn. */
  readonly history: readonly string[];
  readonly random: Random;
}

export function wordSource({ lexicons, length, entries, history, random }: Supply): WordSource {
  return {
    draw(had) {
      const used = new Set(had.map(({ word }) => word));
      const unused = entries.filter(({ text }) => !used.has(text));
      if (unused.length > 0) {
        const { text, hint } = pickFresh(unused, history, (entry) => entry.text, random);
        return hint ? { word: text, hint } : { word: text };
      }
      const answers = lexicons.get(length)?.answers ?? [];
      const fresh = answers.filter((word) => !used.has(word));
      if (fresh.length > 0) return { word: pickFresh(fresh, history, String, random) };
      const played = had.map(({ word }) => word);
      return { word: pickFresh(answers, played, String, random) };
    },
    accepts: (guess) =>
      lexicons.get(guess.length)?.guesses.has(guess) || entries.some(({ text }) => text === guess),
  };
}

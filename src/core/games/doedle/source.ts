import { pick, pickFresh, type Random } from "../../engine/random.ts";
import type { Lexicon } from "../../words/files.ts";

/** A word to be found. A built-in one has its letters, and perhaps a spelling with accents. */
export interface Secret {
  /** The letters to type, in normalised capitals. */
  readonly word: string;
  /** The clue, which does not give the word away. */
  readonly hint?: string;
  /** "_" for each letter, among all that is given: "la _____ __ _____". */
  readonly shape?: string;
  /** The entry and its hint as the pack has them, for those who may see the word. */
  readonly spelling?: string;
  readonly meaning?: string;
}

export interface WordSource {
  /** A word that this game has not had, for as long as one is left. Null once a pack is used up. */
  draw(had: readonly Secret[]): Secret | null;
  accepts(guess: string): boolean;
}

interface Supply {
  /** The language's lists, by word length. Any letters count as a word of another length. */
  readonly lexicons: ReadonlyMap<number, Lexicon>;
  readonly length: number;
  /** A pack's words, which are the only answers and always count as guesses. Null without a pack. */
  readonly pack: readonly Secret[] | null;
  /** Words of earlier games, which wait until the others have had their turn. */
  readonly history: readonly string[];
  readonly random: Random;
  /** The answers to draw from in the place of the usual ones. Other lengths are passed over. */
  readonly easy?: readonly string[];
}

/** "der See" and "die See" have the same letters, and are two words. */
export const identify = ({ word, shape = "" }: Secret): string => shape + word;

function spelled(word: string, lexicon: Lexicon | undefined): Secret {
  const spelling = lexicon?.spellings?.get(word);
  return spelling ? { word, spelling } : { word };
}

export function wordSource({ lexicons, length, pack, history, random, easy }: Supply): WordSource {
  return {
    draw(had) {
      const used = new Set(had.map(identify));
      if (pack) {
        const unused = pack.filter((secret) => !used.has(identify(secret)));
        return unused.length > 0 ? pickFresh(unused, history, ({ word }) => word, random) : null;
      }
      const answers =
        easy?.filter((word) => word.length === length) ?? lexicons.get(length)?.answers ?? [];
      // Mostly the first try is a word that nobody has had, which saves a pass over the list.
      const first = pick(answers, random);
      if (!used.has(first) && !history.includes(first)) return spelled(first, lexicons.get(length));
      const fresh = answers.filter((word) => !used.has(word));
      const word =
        fresh.length > 0
          ? pickFresh(fresh, history, String, random)
          : pickFresh(
              answers,
              had.map(({ word }) => word),
              String,
              random,
            );
      return spelled(word, lexicons.get(length));
    },
    accepts: (guess) =>
      (lexicons.get(guess.length)?.guesses.has(guess) ?? true) ||
      (pack?.some(({ word }) => word === guess) ?? false),
  };
}

/** The secret among the other fields of the event that drew it. */
export function secretIn({ word, hint, shape, spelling, meaning }: Secret): Secret {
  return { word, hint, shape, spelling, meaning };
}

/** Each word once. */
export function distinctSecrets(secrets: readonly Secret[]): Secret[] {
  return [...new Map(secrets.map((secret) => [identify(secret), secret])).values()];
}

/** These words and no others, as a daily sets them. */
export function inOrder(answers: readonly string[], lexicon: Lexicon | undefined): WordSource {
  return {
    draw: (had) =>
      had.length < answers.length ? spelled(answers[had.length] as string, lexicon) : null,
    accepts: (guess) => answers.includes(guess) || (lexicon?.guesses.has(guess) ?? false),
  };
}

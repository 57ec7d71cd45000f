import { pick, pickFresh, type Random } from "../../base/random.ts";
import type { RunLists, WordSource } from "../../game/game.ts";
import type { Lexicon, ReadWordFile } from "../../words/files.ts";
import { loadEasy, loadLexicons } from "../../words/files.ts";
import { type Entry, idOf } from "../../words/pack.ts";
import type { DoedleRunRules, Secret } from "./schemas.ts";

export function entryOfSecret({ word, spelling = word, meaning, details }: Secret): Entry {
  return { ...details, text: spelling, hint: meaning };
}

/** "sí" and "si" have the same letters, and are two words. So are two meanings of "banco". */
export const identify = (secret: Secret): string => idOf(entryOfSecret(secret));

export function spelled(word: string, lexicon: Lexicon | undefined): Secret {
  const spelling = lexicon?.spellings?.get(word);
  return spelling ? { word, spelling } : { word };
}

/**
 * A pack's words are the only answers, and always count as guesses. Any letters count as a word of a
 * length that has no list. Those of `history`, from earlier games, wait until the others have had their turn.
 */
export function doedleSource(
  { length, easy: isEasy }: Pick<DoedleRunRules, "length" | "easy">,
  { lexicons = new Map<number, Lexicon>(), easy: easyWords }: RunLists,
  pack: readonly Secret[] | null,
  random: Random,
  history: readonly string[] = [],
): WordSource<Secret> {
  const easy = isEasy ? easyWords : undefined;
  return {
    draw(had) {
      const used = new Set(had.map(pack ? identify : ({ word }) => word));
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
export function secretIn({ word, hint, shape, spelling, meaning, details }: Secret): Secret {
  return { word, hint, shape, spelling, meaning, details };
}

export async function loadDoedleLists(
  read: ReadWordFile,
  { language, length, anyGuess, easy }: DoedleRunRules,
  pack: readonly Secret[] | null,
): Promise<RunLists> {
  const lengths = anyGuess ? [] : (pack?.map(({ word }) => word.length) ?? [length]);
  return {
    lexicons: await loadLexicons(read, language, lengths),
    easy: easy ? await loadEasy(read, language) : undefined,
  };
}

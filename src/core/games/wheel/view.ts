import type { Language } from "../../languages/language.ts";
import { hasKey } from "../../languages/letters.ts";
import type { Wheel } from "./wheel.ts";

export type PhraseTile =
  | { readonly kind: "sign"; readonly character: string }
  /** `letter` is empty while hidden. Once the game is over it shows, whether found or not. */
  | { readonly kind: "letter"; readonly letter: string; readonly found: boolean };

export interface WheelView {
  readonly category: string;
  readonly hint: string | null;
  readonly words: readonly (readonly PhraseTile[])[];
  readonly lives: number;
  readonly points: number;
  readonly tried: readonly { readonly letter: string; readonly present: boolean }[];
  readonly spins: number;
  readonly stake: number | null;
  readonly status: Wheel["status"];
  /** The phrase as it was written, once the game is over. */
  readonly solution: string | null;
}

export type PhraseWords = WheelView["words"];

/** The tiles of a normalised text. With `over`, letters that were not found show too. */
export function phraseTiles(
  text: string,
  language: Language,
  isFound: (letter: string, position: number) => boolean,
  over = false,
): PhraseWords {
  return [...text.matchAll(/\S+/g)].map((word) =>
    [...word[0].matchAll(/./gu)].map(({ 0: character, index }): PhraseTile => {
      if (!hasKey(character, language)) return { kind: "sign", character };
      const found = isFound(character, word.index + index);
      return { kind: "letter", letter: found || over ? character : "", found };
    }),
  );
}

export function view(wheel: Wheel): WheelView {
  const over = wheel.status !== "playing";
  const isFound = (letter: string): boolean =>
    wheel.status === "won" || wheel.tried.includes(letter);
  return {
    category: wheel.phrase.category,
    hint: wheel.phrase.hint ?? null,
    words: phraseTiles(wheel.text, wheel.language, isFound, over),
    lives: wheel.lives,
    points: wheel.points,
    tried: wheel.tried.map((letter) => ({ letter, present: wheel.text.includes(letter) })),
    spins: wheel.spins,
    stake: wheel.stake,
    status: wheel.status,
    solution: over ? wheel.phrase.text : null,
  };
}

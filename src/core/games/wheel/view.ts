import type { BoardStatus } from "../../game/game.ts";
import type { Language } from "../../languages/language.ts";
import { hasKey } from "../../languages/letters.ts";
import type { Phrase } from "../../words/phrases.ts";
import type { Action } from "./schemas.ts";
import type { Wheel } from "./wheel.ts";

export type PhraseTile =
  | { readonly kind: "sign"; readonly character: string }
  /** `letter` is empty while hidden. Once the game is over it shows, whether found or not. */
  | { readonly kind: "letter"; readonly letter: string; readonly found: boolean };

export type PhraseWords = readonly (readonly PhraseTile[])[];

/** A phrase in play and its wheel. */
export interface PuzzleView {
  readonly category: string;
  readonly hint: string | null;
  readonly words: PhraseWords;
  readonly tried: readonly { readonly letter: string; readonly present: boolean }[];
  readonly stake: number | null;
  /** How many spins there have been, and the segment of the last. */
  readonly spins: number;
  readonly segment: number;
}

/** A player's own game of one phrase. */
export interface WheelView extends PuzzleView {
  readonly number: number;
  readonly status: BoardStatus;
  readonly lives: number;
  /** With those of the phrases before. */
  readonly points: number;
  /** How many there have been, and the last with what it earned. */
  readonly actions: number;
  readonly last: { readonly action: Action; readonly gain: number } | null;
  /** The phrase as it was written, once it may be known. */
  readonly answer: Pick<Phrase, "text" | "meaning"> | null;
}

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

export function viewTried(text: string, tried: readonly string[]): PuzzleView["tried"] {
  return tried.map((letter) => ({ letter, present: text.includes(letter) }));
}

export function viewWheel(
  wheel: Wheel & { number: number; actions: readonly (Action & { earned: number })[] },
  { category, hint, text, spelling = text, meaning }: Phrase,
  shows: { hint: boolean; answer: boolean },
): WheelView {
  const { number, status, lives, points, stake, spins, tried, actions } = wheel;
  const isFound = (letter: string): boolean => status === "solved" || tried.includes(letter);
  const last = actions.at(-1);
  return {
    number,
    status,
    category,
    hint: (shows.hint && hint) || null,
    words: phraseTiles(wheel.text, wheel.language, isFound, shows.answer),
    tried: viewTried(wheel.text, tried),
    stake,
    spins,
    segment: actions.findLast((action) => action.type === "spun")?.segment ?? 0,
    lives,
    points,
    actions: actions.length,
    last: last ? { action: last, gain: last.earned - (actions.at(-2)?.earned ?? 0) } : null,
    answer: shows.answer ? { text: spelling, meaning } : null,
  };
}

import { hasKey } from "../letters.ts";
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

export function view(wheel: Wheel): WheelView {
  const over = wheel.status !== "playing";
  const tileOf = (character: string): PhraseTile => {
    if (!hasKey(character, wheel.language)) return { kind: "sign", character };
    const found = wheel.status === "won" || wheel.tried.includes(character);
    return { kind: "letter", letter: found || over ? character : "", found };
  };
  return {
    category: wheel.phrase.category,
    hint: wheel.phrase.hint ?? null,
    words: wheel.text
      .trim()
      .split(/\s+/)
      .map((word) => [...word].map(tileOf)),
    lives: wheel.lives,
    points: wheel.points,
    tried: wheel.tried.map((letter) => ({ letter, present: wheel.text.includes(letter) })),
    spins: wheel.spins,
    stake: wheel.stake,
    status: wheel.status,
    solution: over ? wheel.phrase.text : null,
  };
}

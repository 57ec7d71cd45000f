import type { Random } from "../../base/random.ts";
import { seededRandom } from "../../base/random.ts";
import type { Refusal } from "../../base/refusal.ts";
import { refuse } from "../../base/refusal.ts";
import type { BoardStatus } from "../../game/game.ts";
import type { Language } from "../../languages/language.ts";
import { hasKey, normalise } from "../../languages/letters.ts";
import type { Action, WheelMove } from "./schemas.ts";
import { type Prize, SEGMENTS } from "./segments.ts";

/** For new games. Each game stores its own. */
export const STARTING_LIVES = 5;

export type WheelRefusal = Refusal<
  "game-over" | "spin-first" | "letter-first" | "letter-tried" | "no-key" | "solving-off" | "empty"
>;

/** One player's own game of one phrase, alone or in All at once. */
export interface Wheel {
  readonly language: Language;
  /** The phrase in normalised capitals. */
  readonly text: string;
  readonly lives: number;
  readonly points: number;
  readonly tried: readonly string[];
  readonly spins: number;
  /** What the next letter is worth; null while the player has to spin. */
  readonly stake: number | null;
  readonly status: BoardStatus;
}

export function startWheel(phrase: string, language: Language, lives: number): Wheel {
  const text = normalise(phrase, language);
  return { language, text, lives, points: 0, tried: [], spins: 0, stake: null, status: "open" };
}

export function spinWith(random: Random): number {
  return Math.floor(random() * SEGMENTS.length);
}

/** The next spin of a game with this seed. It must be the same in every release. */
export function spinOfSeed(seed: string, { spins }: Wheel): number {
  return spinWith(seededRandom(`${seed}:${spins}`));
}

/** What a command comes to, alone or in a room. `spin` gives the segment that comes up, and `also` are other right answers. */
export function judge(
  { language, text, tried, stake }: Pick<Wheel, "language" | "text" | "tried" | "stake">,
  command: WheelMove,
  spin: () => number,
  also: readonly string[] = [],
): Action | WheelRefusal {
  if (command.type === "call") {
    const letter = normalise(command.letter, language);
    if (!hasKey(letter, language)) return refuse("no-key");
    if (stake === null) return refuse("spin-first");
    if (tried.includes(letter)) return refuse("letter-tried");
    return { type: "called", letter, count: text.split(letter).length - 1 };
  }
  if (stake !== null) return refuse("letter-first");
  if (command.type === "spin") {
    const segment = spin();
    return { type: "spun", segment, prize: SEGMENTS[segment] as Prize };
  }
  const typed = (answer: string): string =>
    lettersOf(normalise(answer, language), language).join("");
  const attempt = typed(command.text);
  if (!attempt) return refuse("empty");
  return { type: "attempted", right: [text, ...also].map(typed).includes(attempt) };
}

export function evolveOwnWheel(wheel: Wheel, move: Action): Wheel {
  switch (move.type) {
    case "spun": {
      const spun = { ...wheel, spins: wheel.spins + 1 };
      if (move.prize === "extra-turn") return { ...spun, lives: wheel.lives + 1 };
      if (move.prize === "miss-turn") return loseLife(spun);
      if (move.prize === "bankrupt") return { ...spun, points: 0 };
      return { ...spun, stake: move.prize };
    }
    case "called": {
      const tried = [...wheel.tried, move.letter];
      const called = { ...wheel, tried, stake: null };
      if (move.count === 0) return loseLife(called);
      const found = lettersOf(wheel.text, wheel.language).every((letter) => tried.includes(letter));
      const points = wheel.points + (wheel.stake ?? 0) * move.count;
      return { ...called, points, status: found ? "solved" : "open" };
    }
    case "attempted":
      return move.right ? { ...wheel, status: "solved" } : loseLife(wheel);
  }
}

function loseLife(wheel: Wheel): Wheel {
  return { ...wheel, lives: wheel.lives - 1, status: wheel.lives === 1 ? "missed" : "open" };
}

export function lettersOf(text: string, language: Language): string[] {
  return [...text].filter((character) => hasKey(character, language));
}

import type { Random } from "../../engine/random.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import type { Timed } from "../../engine/time.ts";
import type { Language } from "../../languages/language.ts";
import { hasKey, normalise } from "../../languages/letters.ts";
import type { Phrase } from "../../words/files.ts";
import { type Prize, SEGMENTS } from "./segments.ts";

/** For new games. Each game stores its own. */
export const STARTING_LIVES = 5;

export interface WheelSetup {
  readonly language: Language;
  readonly phrase: Phrase;
  /** Fixes every spin, so that a daily game or a challenge is the same for everyone. */
  readonly seed: string;
  /** Absent in games of the first release, which had five. */
  readonly lives?: number;
}

export type Act =
  | { readonly type: "spun"; readonly segment: number; readonly prize: Prize }
  | { readonly type: "called"; readonly letter: string; readonly count: number }
  | { readonly type: "attempted"; readonly right: boolean };

export type WheelMove = Timed<Act>;

export type WheelCommand =
  | { readonly type: "spin" }
  | { readonly type: "call"; readonly letter: string }
  | { readonly type: "solve"; readonly text: string };

export type WheelRefusal = Refusal<
  "game-over" | "spin-first" | "letter-first" | "letter-tried" | "no-key" | "solving-off" | "empty"
>;

export interface WheelContext {
  readonly now: number;
  /** The house rule that lets the player solve the phrase instead of spinning. */
  readonly solving: boolean;
}

export interface Wheel extends WheelSetup {
  /** The phrase in normalised capitals. */
  readonly text: string;
  readonly lives: number;
  readonly points: number;
  readonly tried: readonly string[];
  readonly spins: number;
  /** What the next letter is worth; null while the player has to spin. */
  readonly stake: number | null;
  readonly status: "playing" | "won" | "lost";
}

export function startWheel(setup: WheelSetup): Wheel {
  return {
    ...setup,
    text: normalise(setup.phrase.text, setup.language),
    lives: setup.lives ?? 5,
    points: 0,
    tried: [],
    spins: 0,
    stake: null,
    status: "playing",
  };
}

export function decide(
  wheel: Wheel,
  command: WheelCommand,
  { now: at, solving }: WheelContext,
): WheelMove[] | WheelRefusal {
  if (wheel.status !== "playing") return refuse("game-over");
  if (command.type === "solve" && !solving && wheel.stake === null) return refuse("solving-off");
  const act = judge(wheel, command, () => spinWith(seededRandom(`${wheel.seed}:${wheel.spins}`)));
  return isRefusal(act) ? act : [{ ...act, at }];
}

export function spinWith(random: Random): number {
  return Math.floor(random() * SEGMENTS.length);
}

/** What a command comes to, alone or in a room. `spin` gives the segment that comes up. */
export function judge(
  { language, text, tried, stake }: Pick<Wheel, "language" | "text" | "tried" | "stake">,
  command: WheelCommand,
  spin: () => number,
): Act | WheelRefusal {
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
  const attempt = lettersOf(normalise(command.text, language), language).join("");
  if (!attempt) return refuse("empty");
  return { type: "attempted", right: attempt === lettersOf(text, language).join("") };
}

export function evolve(wheel: Wheel, move: WheelMove): Wheel {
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
      return { ...called, points, status: found ? "won" : "playing" };
    }
    case "attempted":
      return move.right ? { ...wheel, status: "won" } : loseLife(wheel);
  }
}

function loseLife(wheel: Wheel): Wheel {
  return { ...wheel, lives: wheel.lives - 1, status: wheel.lives === 1 ? "lost" : "playing" };
}

export function lettersOf(text: string, language: Language): string[] {
  return [...text].filter((character) => hasKey(character, language));
}

import { seededRandom } from "../../../core/engine/random.ts";
import type { SoloRules } from "../../../core/games/doedle/solo.ts";
import { type Secret, wordSource } from "../../../core/games/doedle/source.ts";
import { evolve, startWheel, type WheelSetup } from "../../../core/games/wheel/wheel.ts";
import { type GhostRow, traceSolo } from "../records/duel.ts";
import {
  foldSolo,
  foldWheel,
  type Rival,
  type SoloGame,
  type WheelGame,
} from "../records/game-records.ts";

export interface DoedleChallenge {
  readonly game: "doedle";
  readonly rules: SoloRules;
  readonly words: Secret[];
  /** The sender's rows for each word that they reached. */
  readonly ghost: GhostRow[][];
}

export type GhostScore = [points: number, lives: number];

export interface WheelChallenge {
  readonly game: "wheel";
  readonly setup: WheelSetup;
  /** Whether the sender tried to solve the phrase, so that the friend may too. */
  readonly solving: boolean;
  readonly won: boolean;
  /** Where the sender stood at the start, and after each spin and its letter. */
  readonly ghost: GhostScore[];
}

/** The link back, which tells a challenge's sender how it went. */
export interface Reply {
  readonly game: "reply";
  readonly of: "doedle" | "wheel";
  readonly score: Rival["score"];
  readonly challenger: Rival;
}

export type Challenge = DoedleChallenge | WheelChallenge;

/** How many more words of a pack go along, for a friend who gets further than the sender. */
const SPARE_WORDS = 20;

function traceWheel({ setup, events }: WheelGame): GhostScore[] {
  let wheel = startWheel(setup);
  const standings: GhostScore[] = [[wheel.points, wheel.lives]];
  for (const move of events) {
    wheel = evolve(wheel, move);
    standings[wheel.spins] = [wheel.points, wheel.lives];
  }
  return standings;
}

function withSpareWords(
  game: SoloGame,
  played: readonly Secret[],
  pack: readonly Secret[],
): Secret[] {
  const { length, showHints } = game.rules;
  const source = wordSource({
    lexicons: new Map(),
    length,
    pack,
    history: [],
    random: seededRandom(game.id),
  });
  const words = [...played];
  while (words.length < played.length + SPARE_WORDS) {
    const spare = source.draw(words);
    if (!spare) break;
    words.push(spare);
  }
  return words.map((secret) => ({ ...secret, hint: showHints ? secret.hint : undefined }));
}

/** All that a friend needs to play a finished game again. `pack` is the one it came from, if any. */
export function challengeOf(game: SoloGame | WheelGame, pack: readonly Secret[]): Challenge {
  if (game.game === "wheel") {
    return {
      game: "wheel",
      setup: game.setup,
      solving: game.events.some(({ type }) => type === "attempted"),
      won: foldWheel(game).status === "won",
      ghost: traceWheel(game),
    };
  }
  const solo = foldSolo(game);
  const words = withSpareWords(game, solo.words, pack);
  return { game: "doedle", rules: game.rules, words, ghost: traceSolo(solo) };
}

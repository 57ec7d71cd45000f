import type { Solo, SoloRules } from "../../core/doedle/solo.ts";
import type { Mark } from "../../core/marks.ts";
import { seededRandom } from "../../core/random.ts";
import { evolve, startWheel, type WheelSetup } from "../../core/wheel/wheel.ts";
import { type Entry, suitsDoedle } from "../../core/words/pack.ts";
import { type Secret, wordSource } from "../../core/words/source.ts";
import { foldSolo, foldWheel, type SoloGame, type WheelGame } from "../storage/game-records.ts";

/** A guess without its letters, which could give away a word that the friend misses. */
export interface GhostRow {
  /** Since the clock started. */
  readonly seconds: number;
  readonly marks: Mark[];
}

export interface DoedleChallenge {
  readonly game: "doedle";
  readonly rules: SoloRules;
  readonly words: Secret[];
  /** The sender's rows for each word that they reached. */
  readonly ghost: GhostRow[][];
}

export type Standing = [points: number, lives: number];

export interface WheelChallenge {
  readonly game: "wheel";
  readonly setup: WheelSetup;
  /** Whether the sender tried to solve the phrase, so that the friend may too. */
  readonly solving: boolean;
  readonly won: boolean;
  /** Where the sender stood at the start, and after each spin and its letter. */
  readonly ghost: Standing[];
}

export type Challenge = DoedleChallenge | WheelChallenge;

/** How many more words of a pack go along, for a friend who gets further than the sender. */
const SPARE_WORDS = 20;

export function traceSolo({ boards, startedAt }: Solo): GhostRow[][] {
  return boards.map(({ rows }) =>
    rows.map(({ at, marks }) => ({
      seconds: Math.max(0, Math.ceil((at - (startedAt ?? at)) / 1000)),
      marks: [...marks],
    })),
  );
}

function traceWheel({ setup, events }: WheelGame): Standing[] {
  let wheel = startWheel(setup);
  const standings: Standing[] = [[wheel.points, wheel.lives]];
  for (const move of events) {
    wheel = evolve(wheel, move);
    standings[wheel.spins] = [wheel.points, wheel.lives];
  }
  return standings;
}

function withSpareWords(
  game: SoloGame,
  played: readonly Secret[],
  pack: readonly Entry[],
): Secret[] {
  const { language, length, showHints } = game.rules;
  const entries = pack.filter(
    (entry) => suitsDoedle(entry, language) && !played.some(({ word }) => word === entry.text),
  );
  const random = seededRandom(game.id);
  const source = wordSource({ lexicons: new Map(), length, entries, history: [], random });
  const words = [...played];
  const spare = Math.min(SPARE_WORDS, new Set(entries.map(({ text }) => text)).size);
  while (words.length < played.length + spare) words.push(source.draw(words));
  return words.map(({ word, hint }) => (showHints && hint ? { word, hint } : { word }));
}

/** All that a friend needs to play a finished game again. `pack` is the one it came from, if any. */
export function challengeOf(game: SoloGame | WheelGame, pack: readonly Entry[]): Challenge {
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

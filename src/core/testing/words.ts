import { seededRandom } from "../random.ts";
import { wordSource } from "../words/source.ts";

const list = (text) => text.trim().split(/\s+/);

export const ANSWERS = list(`
  CRANE THOSE LUCID CYNIC APPLE BRAVE CHAIR DREAM EAGLE FROST GRAPE HONEY IVORY JOKER KNIFE
  LEMON MANGO NIGHT OCEAN PIANO QUEEN RIVER STONE TIGER UNCLE VIVID WHALE YOUTH ZEBRA AMBER`);

/** Accepted but never drawn, so enough to fill a board with wrong guesses. */
export const DECOYS = list("GEESE LIVID CECUM CANDY CLOUD MUSIC FJORD WALTZ NYMPH GLYPH VEXED");

const lexicon = (answers, others) => ({ answers, guesses: new Set([...answers, ...others]) });

export const LEXICONS = new Map([
  [4, lexicon(list("BEAR CAKE DUCK FISH"), ["QUIZ"])],
  [5, lexicon(ANSWERS, DECOYS)],
]);

export function sourceOf(supply = {}) {
  const defaults = { lexicons: LEXICONS, length: 5, entries: [], history: [] };
  return wordSource({ ...defaults, random: seededRandom("words"), ...supply });
}

const MARKS = { G: "correct", Y: "present", "-": "absent" };

/** Marks from their short form: G for green, Y for yellow and - for grey. */
export const marksOf = (pattern) => [...pattern].map((sign) => MARKS[sign]);

export const rowOf = (guess, pattern) => ({ guess, marks: marksOf(pattern) });

/** Every test word that stands anywhere in a value. */
export function wordsIn(value) {
  const text = JSON.stringify(value);
  return [...ANSWERS, ...DECOYS].filter((word) => text.includes(word));
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

import { seededRandom } from "../base/random.ts";
import { doedleSource } from "../games/doedle/source.ts";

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

const PHRASES = [
  ...["Polar bear", "Giant panda", "Blue whale", "Sea turtle"].map((text) => ({
    text,
    category: "Animals",
  })),
  ...["Apple pie", "Crème brûlée", "Fish and chips", "Hot dog"].map((text) => ({
    text,
    category: "Food",
  })),
];

export const LISTS = {
  lexicons: LEXICONS,
  blocked: new Set(["TWAT", "DICK"]),
  realNames: new Set(["DICK"]),
  easy: ["APPLE", "TIGER", "DUCK"],
  phrases: PHRASES,
  nicknames: ANSWERS.flatMap((one) =>
    [...ANSWERS, ...DECOYS].map((other) => `${one} ${other}`.toLowerCase()),
  ),
};

export function sourceOf(supply = {}) {
  const defaults = { lexicons: LEXICONS, length: 5, pack: null, history: [] };
  const { lexicons, easy, length, pack, history, random } = {
    ...defaults,
    random: seededRandom("words"),
    ...supply,
  };
  return doedleSource({ length, easy: Boolean(easy) }, { lexicons, easy }, pack, random, history);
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

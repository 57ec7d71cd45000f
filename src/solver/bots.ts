import type { Row } from "../core/marks.ts";
import { pick, type Random } from "../core/random.ts";
import type { BotLevel } from "../core/room/settings.ts";
import type { Lexicon } from "../core/words/files.ts";
import { demandsOf, meetsDemands } from "./demands.ts";
import { splitBy, wordsThatFit } from "./pattern.ts";

interface BotBoard {
  readonly rows: readonly Row[];
  readonly hardMode: boolean;
}

interface BotMove {
  readonly guess: string;
  /** Thinking and typing time before the guess is sent. */
  readonly delayMs: number;
}

export interface BotBrain {
  /** Null only if no legal word is left to play. */
  plan(board: BotBoard, level: BotLevel, random: Random): BotMove | null;
}

interface Habits {
  /** The usual pause before a five-letter guess that has clues to respect. */
  readonly thinkMs: number;
  readonly keyMs: number;
  /** The chance of forgetting one of the rows. */
  readonly forgets: number;
  /** The chance that a word which fits does not come to mind. */
  readonly overlooks: number;
  /** How many words the bot compares before it plays one. */
  readonly compares: number;
}

const HABITS: Record<BotLevel, Habits> = {
  easy: { thinkMs: 27_000, keyMs: 600, forgets: 0.4, overlooks: 0.35, compares: 1 },
  medium: { thinkMs: 17_000, keyMs: 400, forgets: 0.2, overlooks: 0.15, compares: 2 },
  hard: { thinkMs: 10_000, keyMs: 250, forgets: 0.05, overlooks: 0.05, compares: 8 },
};

/** Ideas are compared on this many of the words that fit, which keeps a move quick. */
const COMPARED_ON = 100;

export function createBotBrain(lexicon: Lexicon, blocked: ReadonlySet<string>): BotBrain {
  const common = lexicon.answers.filter((word) => !blocked.has(word));
  const accepted = [...lexicon.guesses].filter((word) => !blocked.has(word));

  /** Lists of words to play from, in the order that the bot turns to them. */
  function* ideas(
    rows: readonly Row[],
    habits: Habits,
    random: Random,
  ): Generator<readonly string[]> {
    const comesToMind = (): boolean => random() >= habits.overlooks;
    const fitting = wordsThatFit(common, rows);
    if (fitting.length > 0) {
      if (rows.length < 2 || random() >= habits.forgets) yield fitting.filter(comesToMind);
      const forgotten = Math.floor(random() * rows.length);
      yield wordsThatFit(common, rows.toSpliced(forgotten, 1)).filter(comesToMind);
      yield fitting;
    }
    // The answer is no common word, so it comes from a host's own list.
    yield wordsThatFit(accepted, rows);
    yield common;
    yield accepted;
  }

  return {
    plan({ rows, hardMode }, level, random) {
      const habits = HABITS[level];
      const demands = hardMode ? demandsOf(rows) : null;
      const isLegal = (word: string): boolean =>
        meetsDemands(word, demands) && !rows.some((row) => row.guess === word);
      for (const words of ideas(rows, habits, random)) {
        const legal = words.filter(isLegal);
        if (legal.length === 0) continue;
        const guess = choose(legal, habits, random);
        return { guess, delayMs: delayFor(guess, rows, habits, random) };
      }
      return null;
    },
  };
}

/** Of a few words that come to mind, the one that tells the others apart best. */
function choose(words: readonly string[], habits: Habits, random: Random): string {
  const some = (count: number): string[] =>
    Array.from({ length: count }, () => pick(words, random));
  const others = words.length > COMPARED_ON ? some(COMPARED_ON) : words;
  return some(habits.compares)
    .map((word) => ({ word, groups: splitBy(others, word).size }))
    .reduce((best, idea) => (idea.groups > best.groups ? idea : best)).word;
}

function delayFor(guess: string, rows: readonly Row[], habits: Habits, random: Random): number {
  // An opener needs little thought. A long word takes people far longer to find.
  const effort = rows.length === 0 ? 0.2 : Math.max(1, guess.length / 5) ** 2;
  const mood = 0.4 + 0.6 * (random() + random());
  return Math.round(habits.thinkMs * effort * mood + habits.keyMs * guess.length);
}

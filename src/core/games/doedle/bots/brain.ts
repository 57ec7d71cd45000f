import { pick, type Random } from "../../../base/random.ts";
import type { Row } from "../../../game/marks.ts";
import type { BotLevel } from "../../../match/form.ts";
import type { Lexicon, WordLists } from "../../../words/files.ts";
import { demandsOf } from "../demands.ts";
import { splitBy } from "../pattern.ts";
import { createWordFinder, type Turn } from "./word-finder.ts";

interface BotBoard {
  readonly rows: readonly Row[];
  readonly hardMode: boolean;
  /** Any letters count as a guess, so a word that does not fit is not worth playing. */
  readonly free?: boolean;
}

export interface BotMove {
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

export const HABITS: Record<BotLevel, Habits> = {
  beginner: { thinkMs: 42_000, keyMs: 800, forgets: 0.55, overlooks: 0.45, compares: 1 },
  easy: { thinkMs: 30_000, keyMs: 600, forgets: 0.4, overlooks: 0.35, compares: 1 },
  casual: { thinkMs: 23_000, keyMs: 500, forgets: 0.3, overlooks: 0.25, compares: 1 },
  medium: { thinkMs: 19_000, keyMs: 400, forgets: 0.2, overlooks: 0.15, compares: 2 },
  keen: { thinkMs: 15_800, keyMs: 320, forgets: 0.12, overlooks: 0.1, compares: 4 },
  hard: { thinkMs: 13_000, keyMs: 250, forgets: 0.05, overlooks: 0.05, compares: 8 },
  expert: { thinkMs: 9800, keyMs: 210, forgets: 0.03, overlooks: 0.03, compares: 10 },
  master: { thinkMs: 7000, keyMs: 180, forgets: 0.01, overlooks: 0.01, compares: 14 },
  champion: { thinkMs: 4800, keyMs: 150, forgets: 0, overlooks: 0, compares: 20 },
};

/** Of more words than this, a sample shows how well a guess tells them apart. */
const JUDGED_BY = 200;

const brains = new WeakMap<Lexicon, BotBrain>();

/** A brain is made when a bot first needs it, and then shared by all. */
export function brainFor({ lexicons, blocked }: WordLists, length: number): BotBrain | undefined {
  const lexicon = lexicons.get(length);
  if (lexicon && !brains.has(lexicon)) brains.set(lexicon, createBotBrain(lexicon, blocked));
  return lexicon && brains.get(lexicon);
}

export function createBotBrain(lexicon: Lexicon, blocked: ReadonlySet<string>): BotBrain {
  const findCommon = createWordFinder(lexicon.answers.filter((word) => !blocked.has(word)));
  // Most games never need the long list, so it is indexed only when one does.
  let findPlain: typeof findCommon | undefined;
  const findAny: typeof findCommon = (...question) => {
    findPlain ??= createWordFinder(
      [...(lexicon.plain ?? lexicon.guesses)].filter((word) => !blocked.has(word)),
    );
    return findPlain(...question);
  };

  /** Legal words to choose from, in the order that the bot turns to them. */
  function* ideas(
    { rows, hardMode, free }: BotBoard,
    habits: Habits,
    random: Random,
  ): Generator<string[]> {
    const turn: Turn = {
      tried: rows.map(({ guess }) => guess),
      demands: hardMode ? demandsOf(rows) : null,
    };
    const comesToMind = (): boolean => random() >= habits.overlooks;
    const fitting = findCommon(rows, turn, random);
    if (fitting.length > 0) {
      if (rows.length < 2 || random() >= habits.forgets) yield fitting.filter(comesToMind);
      const remembered = rows.toSpliced(Math.floor(random() * rows.length), 1);
      yield findCommon(remembered, turn, random).filter(comesToMind);
      yield fitting;
    }
    // No common word fits, so the answer comes from a host's own list, and may be in none of ours.
    yield findAny(rows, turn, random);
    if (free) return;
    yield findCommon([], turn, random);
    yield findAny([], turn, random);
  }

  return {
    plan(board, level, random) {
      const habits = HABITS[level];
      for (const words of ideas(board, habits, random)) {
        if (words.length === 0) continue;
        const guess = choose(words, habits, random);
        return { guess, delayMs: delayFor(guess, board.rows, habits, random) };
      }
      return null;
    },
  };
}

/** Of a few words that come to mind, the one that tells the others apart best. */
function choose(words: readonly string[], habits: Habits, random: Random): string {
  const others =
    words.length > JUDGED_BY ? Array.from({ length: JUDGED_BY }, () => pick(words, random)) : words;
  return Array.from({ length: habits.compares }, () => pick(words, random))
    .map((word) => ({ word, groups: splitBy(others, word).size }))
    .reduce((best, idea) => (idea.groups > best.groups ? idea : best)).word;
}

function delayFor(guess: string, rows: readonly Row[], habits: Habits, random: Random): number {
  // An opener needs little thought. A long word takes people far longer to find.
  const effort = rows.length === 0 ? 0.2 : Math.max(1, guess.length / 5) ** 2;
  const mood = 0.4 + 0.6 * (random() + random());
  return Math.round(habits.thinkMs * effort * mood + habits.keyMs * guess.length);
}

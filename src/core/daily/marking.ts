import { isRefusal } from "../engine/refusal.ts";
import type { Mark } from "../games/doedle/marks.ts";
import * as solo from "../games/doedle/solo.ts";
import { inOrder } from "../games/doedle/source.ts";
import * as wheel from "../games/wheel/wheel.ts";
import type { WordLanguage } from "../languages/language.ts";
import type { Lexicon, ReadWordFile } from "../words/files.ts";
import type { CalendarDate } from "./dates.ts";
import { boardsIn, dailyRules, type Puzzle } from "./puzzles.ts";
import { loadDailyWheel, loadDailyWords } from "./schedule.ts";

/** A daily as its player tells it. The tries are Doedle's guesses or Wheel's letters. */
export interface DailyPlay {
  readonly puzzle: Puzzle;
  readonly date: CalendarDate;
  readonly tries: readonly string[];
}

export interface DailyResult extends DailyPlay {
  readonly won: boolean;
  readonly points: number;
  /** By board, row and tile. Wheel has one row, with a mark for each letter. */
  readonly marks: readonly (readonly (readonly Mark[])[])[];
}

const MOST_WHEEL_POINTS = 6;

/** Plays the tries again by the game's own rules. Null unless they make one whole game. */
export async function markDaily(
  play: DailyPlay,
  language: WordLanguage,
  read: ReadWordFile,
  lexicon: Lexicon,
): Promise<DailyResult | null> {
  const { puzzle, date } = play;
  if (puzzle === "wheel") return markWheel(play, await loadDailyWheel(read, language, date));
  const boards = boardsIn(puzzle);
  const words = await loadDailyWords(read, language, date, boards);
  return markDoedle(play, dailyRules(language, boards, false), words, lexicon);
}

function markDoedle(
  play: DailyPlay,
  rules: solo.SoloRules,
  answers: readonly string[],
  lexicon: Lexicon,
): DailyResult | null {
  const words = inOrder(answers, lexicon);
  const number = answers.length - 1;
  const commands = play.tries.map((guess) => ({ type: "guess", guess, number }) as const);
  let game = solo.startSolo(rules);
  for (const command of [{ type: "tick" } as const, ...commands]) {
    const events = solo.decide(game, command, { now: 0, words });
    if (isRefusal(events)) return null;
    game = events.reduce(solo.evolve, game);
  }
  if (!game.end) return null;
  const won = game.boards.every(({ status }) => status === "solved");
  const marks = game.boards.map(({ rows }) => rows.map((row) => row.marks));
  return { ...play, won, marks, points: won ? game.rules.rows - play.tries.length + 2 : 1 };
}

function markWheel(play: DailyPlay, setup: wheel.WheelSetup): DailyResult | null {
  let game = wheel.startWheel(setup);
  while (game.status === "playing") {
    const letter = play.tries[game.tried.length] ?? "";
    const command =
      game.stake === null ? ({ type: "spin" } as const) : ({ type: "call", letter } as const);
    const moves = wheel.decide(game, command, { now: 0, solving: false });
    if (isRefusal(moves)) return null;
    game = moves.reduce(wheel.evolve, game);
  }
  const { tried, text, lives, status } = game;
  if (tried.length < play.tries.length) return null;
  const row = tried.map((letter): Mark => (text.includes(letter) ? "correct" : "absent"));
  const points = Math.min(MOST_WHEEL_POINTS, 1 + lives);
  return { ...play, won: status === "won", marks: [[row]], points };
}

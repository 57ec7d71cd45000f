import type { CalendarDate } from "../../base/dates.ts";
import { daysBetween } from "../../base/dates.ts";
import { seededRandom, shuffled } from "../../base/random.ts";
import type { DailyForm } from "../../game/forms.ts";
import { isOnePuzzle, isWon } from "../../game/run.ts";
import type { Language } from "../../languages/language.ts";
import type { ReadWordFile } from "../../words/files.ts";
import { loadLexicons } from "../../words/files.ts";
import { lineFor, parseSeasons, schedulePath, seasonOn } from "../../words/schedule.ts";
import type { Board } from "./board.ts";
import type { DoedleRun } from "./play.ts";
import { boardCountOf, rulesForBoards } from "./play.ts";
import type { DoedleMove, DoedleRunRules, Secret } from "./schemas.ts";
import { spelled } from "./source.ts";

export const DAILY_LENGTH = 5;

/** Two boards, four boards, and one to spare in case the day's own word is among them. */
const HAND = 7;

/** Several boards get their words from the same season, shuffled anew each time it is used up. */
export async function loadDailyWords(
  read: ReadWordFile,
  language: Language,
  date: CalendarDate,
  boards = 1,
): Promise<string[]> {
  const seasons = parseSeasons(await read(schedulePath(language, "words")));
  const single = lineFor(seasons, date);
  if (boards === 1) return [single];
  const { start, days } = seasonOn(seasons, date);
  const [day, hands] = [daysBetween(start, date), Math.floor(days.length / HAND)];
  const round = Math.floor(day / hands);
  const random = seededRandom(`boards:${language}:${start}:${round}`);
  const hand = shuffled(days, random).splice((day - round * hands) * HAND, HAND);
  return hand.filter((word) => word !== single).splice(boards === 2 ? 0 : 2, boards);
}

/** The guesses went to every board, so the one that stayed open longest has them all. */
function guessesOf({ boards }: DoedleRun): string[] {
  const [longest = []] = boards.map(({ rows }) => rows).sort((a, b) => b.length - a.length);
  return longest.map(({ guess }) => guess);
}

export const doedleDaily: DailyForm<DoedleRunRules, Secret, Board, DoedleMove> = {
  boards: [1, 2, 4],

  async set(read, { language, date, boards, hardMode = false }, lists) {
    const [answers, lexicons] = await Promise.all([
      loadDailyWords(read, language, date, boards),
      lists?.lexicons ?? loadLexicons(read, language, [DAILY_LENGTH]),
    ]);
    const rules = {
      language,
      length: DAILY_LENGTH,
      ...rulesForBoards(boardCountOf(boards), hardMode),
      countdownMs: null,
      words: boards,
      anyGuess: false,
      showHints: false,
    };
    return { rules, words: answers.map((word) => spelled(word, lexicons.get(DAILY_LENGTH))) };
  },

  mayHaveSet: ({ rules }) => isOnePuzzle(rules) && !rules.anyGuess && !rules.countdownMs,
  nextMove: (run, tries) => ({ type: "guess", guess: tries[guessesOf(run).length] ?? "" }),

  mark(run) {
    const tries = guessesOf(run);
    const marks = run.boards.map(({ rows }) => rows.map((row) => row.marks));
    return { tries, marks, points: isWon(run) ? run.rules.rows - tries.length + 2 : 1 };
  },
};

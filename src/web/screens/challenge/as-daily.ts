import { addDays, localDate } from "../../../core/daily/dates.ts";
import { doedleOf, type Puzzle } from "../../../core/daily/puzzles.ts";
import { loadDailyWheel, loadDailyWords } from "../../../core/daily/schedule.ts";
import { isOnePuzzle } from "../../../core/games/doedle/solo.ts";
import { hasWords } from "../../../core/languages/language.ts";
import type { Challenge } from "../../kit/challenge/challenge.ts";
import { allGames } from "../../kit/records/games.ts";
import { type DailyRequest, dailyRequest } from "../../kit/records/progress.ts";
import { readWordFile } from "../../kit/words/word-files.ts";

/**
 * A challenge that is a current daily is played as that daily, which it would otherwise give away.
 * Its sender may be a day ahead or behind.
 */
export async function asDaily(challenge: Challenge): Promise<DailyRequest | null> {
  const { language } = challenge.game === "wheel" ? challenge.setup : challenge.rules;
  if (!hasWords(language)) return null;
  const puzzleOn = async (date: string): Promise<Puzzle | null> => {
    if (challenge.game === "wheel") {
      if (!challenge.setup.seed.startsWith("daily:")) return null;
      const { seed } = await loadDailyWheel(readWordFile, language, date);
      return seed === challenge.setup.seed ? "wheel" : null;
    }
    const { rules, words } = challenge;
    if (!isOnePuzzle(rules) || rules.anyGuess || rules.countdownMs) return null;
    const daily = await loadDailyWords(readWordFile, language, date, rules.boards);
    return daily.join() === words.map(({ word }) => word).join() ? doedleOf(rules.boards) : null;
  };
  for (const date of [0, -1, 1].map((days) => addDays(localDate(Date.now()), days))) {
    const puzzle = await puzzleOn(date);
    if (puzzle) return dailyRequest(await allGames(), puzzle, language, date);
  }
  return null;
}

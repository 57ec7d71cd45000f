import { addDays, type CalendarDate, localDate } from "../../../core/daily/dates.ts";
import { doedleOf, type Puzzle } from "../../../core/daily/puzzles.ts";
import { loadDailyWheel, loadDailyWords } from "../../../core/daily/schedule.ts";
import { isOnePuzzle } from "../../../core/games/doedle/solo.ts";
import { hasWords } from "../../../core/languages/language.ts";
import type { Challenge } from "../../kit/challenge/challenge.ts";
import { foldSolo, isMatch, type Origin } from "../../kit/records/game-records.ts";
import { allGames } from "../../kit/records/games.ts";
import { type DailyGame, type DailyRequest, dailyRequest } from "../../kit/records/progress.ts";
import { readWordFile } from "../../kit/words/word-files.ts";
import { formatDate } from "../../locales/format.ts";
import { challengeText } from "../../locales/home.ts";

/**
 * A challenge that is a current daily is played as that daily, which it would otherwise give away.
 * Its sender may be a day ahead or behind. A daily that was played here is found however old it is.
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
  const games = await allGames();
  const current = [0, -1, 1].map((days) => addDays(localDate(Date.now()), days));
  const played = games.flatMap((game) =>
    !isMatch(game) && game.origin.kind === "daily" && setsTheSame(game, challenge)
      ? game.origin.date
      : [],
  );
  for (const date of [...current, ...played]) {
    const puzzle = await puzzleOn(date);
    if (puzzle) return dailyRequest(games, puzzle, language, date);
  }
  return null;
}

function setsTheSame(game: DailyGame, challenge: Challenge): boolean {
  if (challenge.game === "wheel")
    return game.game === "wheel" && game.setup.seed === challenge.setup.seed;
  const [first] = challenge.words;
  return (
    game.game === "doedle" &&
    game.rules.language === challenge.rules.language &&
    foldSolo(game).words[0]?.word === first?.word
  );
}

/** Which daily a challenge is, if it is one. */
export function describeDaily(origin: Origin, today: CalendarDate): string | null {
  if (origin.kind !== "daily") return null;
  const text = challengeText();
  return origin.date === today ? text.countsAsDaily : text.dailyOf(formatDate(origin.date, "long"));
}

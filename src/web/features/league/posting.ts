import { addDays, datesOnEarth, localDate } from "../../../core/base/dates.ts";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Played } from "../../../core/game/played.ts";
import { isFinished, isMatch, playedAt } from "../../../core/game/played.ts";
import type { DailyPlay } from "../../../core/modes/daily/marking.ts";
import { dailyId } from "../../../core/modes/daily/progress.ts";
import { puzzleOf, puzzleParts } from "../../../core/modes/daily/puzzles.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import type { DayPlace } from "../../../protocol/answers.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { isPassing } from "../../../protocol/failure.ts";
import {
  answeredResults,
  type KnownLeague,
  keepLeagues,
  keepUncounted,
  leagues,
  noteAnswered,
  uncounted,
} from "../../data/leagues.ts";
import { findToken } from "../../data/person/token.ts";
import { loadPlayed } from "../../data/played.ts";
import { api } from "../../ui/remote/api.ts";

/** Well beyond the days for which a league takes a result, so that one that is too late is told so. */
const OFFERED_DAYS = 60;

/** Null unless the game is one of the league's dailies, finished while its day was open. */
export function playFor(league: KnownLeague, game: Played): DailyPlay | null {
  if (isMatch(game) || game.origin.kind !== "daily") return null;
  const { date } = game.origin;
  const puzzle = puzzleOf(game);
  const counts =
    date >= league.since &&
    date >= datesOnEarth(playedAt(game)).earliest &&
    game.rules.language === league.language &&
    league.puzzles.includes(puzzle);
  if (!counts || !isFinished(game)) return null;
  return { puzzle, date, tries: puzzleParts(puzzle).daily.mark(stateOf(game)).tries };
}

/** The server takes a result once, however often it is sent. */
export async function post(
  league: KnownLeague,
  id: string,
  play: DailyPlay,
): Promise<DayPlace | Failure> {
  const answer = await api().leagues.post(league.code, play);
  const isFinal = !isRefusal(answer) || !(isPassing(answer) || answer.refused === "day-not-begun");
  const { code } = league;
  if (!isFinal || answeredResults().includes(`${code} ${id}`)) return answer;
  noteAnswered(`${code} ${id}`);
  if (isRefusal(answer))
    keepUncounted([...uncounted.peek(), { ...answer, code, puzzle: play.puzzle, date: play.date }]);
  return answer;
}

/**
 * Fetches the list of this person's leagues, and posts what they have not had. The stored games
 * are the queue, so nothing is lost with a closed tab. Null if all went through.
 */
export async function syncLeagues(): Promise<Failure | null> {
  const sender = await findToken(false);
  if (isRefusal(sender) || !sender.token) return isRefusal(sender) ? sender : null;
  const list = await api().leagues.list();
  if (isRefusal(list)) return list;
  if (list.leagues.length + leagues.peek().length === 0) return null;
  keepLeagues(list.leagues);
  const [answered, today] = [new Set(answeredResults()), localDate(Date.now())];
  // A challenge can bring tomorrow's puzzle.
  const dates = Array.from({ length: OFFERED_DAYS + 2 }, (_, at) =>
    addDays(today, at - OFFERED_DAYS),
  );
  for (const league of list.leagues) {
    const ids = dates
      .filter((date) => date >= league.since)
      .flatMap((date) => league.puzzles.map((puzzle) => dailyId(puzzle, league.language, date)))
      .filter((id) => !answered.has(`${league.code} ${id}`));
    for (const game of await Promise.all(ids.map(loadPlayed))) {
      const play = game && playFor(league, game);
      const answer = play && (await post(league, game.id, play));
      if (answer && isRefusal(answer) && isPassing(answer)) return answer;
    }
  }
  return null;
}

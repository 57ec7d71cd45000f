import { addDays, datesOnEarth, localDate } from "../../../core/daily/dates.ts";
import type { DailyPlay } from "../../../core/daily/marking.ts";
import { isRefusal } from "../../../core/engine/refusal.ts";
import { type Failure, isPassing } from "../../../protocol/api.ts";
import { type DayPlace, leagueApi } from "../../../protocol/league.ts";
import { keys } from "../../storage/keys.ts";
import {
  answeredResults,
  type KnownLeague,
  keepLeagues,
  keepUncounted,
  leagues,
  noteAnswered,
  uncounted,
} from "../../storage/leagues.ts";
import {
  boardsOf,
  foldWheel,
  isFinished,
  isMatch,
  languageOf,
  type PlayedGame,
} from "../records/game-records.ts";
import { allGames } from "../records/games.ts";
import { playedAt } from "../records/outcome.ts";
import { type DailyGame, puzzleOf } from "../records/progress.ts";

/** Well beyond the days for which a league takes a result, so that one that is too late is told so. */
const OFFERED_DAYS = 60;

function triesOf(game: DailyGame): readonly string[] {
  if (game.game === "wheel") return foldWheel(game).tried;
  const [longest = []] = boardsOf(game)
    .map(({ rows }) => rows)
    .sort((a, b) => b.length - a.length);
  return longest.map(({ guess }) => guess);
}

/** Null unless the game is one of the league's dailies, finished while its day was open. */
export function playFor(league: KnownLeague, game: PlayedGame): DailyPlay | null {
  if (isMatch(game) || game.origin.kind !== "daily") return null;
  const { date } = game.origin;
  const puzzle = puzzleOf(game);
  const counts =
    date >= league.since &&
    date >= datesOnEarth(playedAt(game)).earliest &&
    languageOf(game) === league.language &&
    league.puzzles.includes(puzzle);
  return counts && isFinished(game) ? { puzzle, date, tries: triesOf(game) } : null;
}

/** The server takes a result once, however often it is sent. */
export async function post(
  league: KnownLeague,
  id: string,
  play: DailyPlay,
): Promise<DayPlace | Failure> {
  const answer = await leagueApi(location.origin, league.key).post(league.code, play);
  const isFinal = !isRefusal(answer) || !(isPassing(answer) || answer.refused === "day-not-begun");
  const { code } = league;
  if (!isFinal || answeredResults().includes(`${code} ${id}`)) return answer;
  noteAnswered(`${code} ${id}`);
  if (isRefusal(answer))
    keepUncounted([...uncounted.peek(), { ...answer, code, puzzle: play.puzzle, date: play.date }]);
  return answer;
}

/**
 * Fetches the list of this browser's leagues, and posts what they have not had. The stored games
 * are the queue, so nothing is lost with a closed tab. Null if all went through.
 */
export async function syncLeagues(): Promise<Failure | null> {
  const listed: KnownLeague[] = [];
  for (const key of keys()) {
    const list = await leagueApi(location.origin, key).list();
    if (isRefusal(list)) return list;
    listed.push(...list.leagues.map((league) => ({ ...league, key })));
  }
  // Two devices that joined apart and then shared their keys play as the one whose link was opened.
  const own = listed.filter(
    (league, at) => listed.findLastIndex(({ code }) => code === league.code) === at,
  );
  if (own.length + leagues.peek().length === 0) return null;
  keepLeagues(own);
  const [games, answered] = [await allGames(), answeredResults()];
  const oldest = addDays(localDate(Date.now()), -OFFERED_DAYS);
  for (const league of own) {
    for (const game of games) {
      const play = playFor(league, game);
      if (!play || play.date < oldest || answered.includes(`${league.code} ${game.id}`)) continue;
      const answer = await post(league, game.id, play);
      if (isRefusal(answer) && isPassing(answer)) return answer;
    }
  }
  return null;
}

import { type CalendarDate, datesOnEarth } from "../../core/base/dates.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { closeSeason, type Member, withSeason } from "../../core/league/league.ts";
import {
  firstOpenDay,
  type Month,
  monthBefore,
  monthOf,
  monthsFrom,
  nextMonth,
  winnersOf,
} from "../../core/league/season.ts";
import { dayLines, type LeagueView, viewLeague } from "../../core/league/view.ts";
import { type DailyPlay, markDaily } from "../../core/modes/daily/marking.ts";
import type { DayPlace } from "../../protocol/answers.ts";
import type { Failure } from "../../protocol/failure.ts";
import { isPassing } from "../../protocol/failure.ts";
import { listsOf } from "../lexicons.ts";
import { stepOf } from "../streams/shared.ts";
import { orSweep } from "../sweep.ts";
import { readWordFile } from "../word-files.ts";
import { keepsResults } from "./removals.ts";
import { cardKey, type LeagueStreams, type OpenLeague } from "./streams.ts";

async function storeWinners(
  streams: LeagueStreams,
  league: OpenLeague,
  month: Month,
): Promise<OpenLeague | Failure> {
  const winners = winnersOf(await streams.cardsOf(league, month), month);
  return streams.change(league.code, (state) => closeSeason(state, winners));
}

/** Stores the winners of each month that takes no more results, so that it is never read again. */
async function withSeasonsClosed(streams: LeagueStreams, opened: OpenLeague): Promise<OpenLeague> {
  const last = opened.seasons.at(-1)?.month;
  const first = last ? nextMonth(last) : monthOf(opened.members[0]?.since ?? "");
  let league = opened;
  for (const month of monthsFrom(first, monthBefore(firstOpenDay(streams.now())))) {
    const changed = await storeWinners(streams, league, month);
    if (isRefusal(changed)) break;
    league = changed;
  }
  return league;
}

/** Adds the month that has ended everywhere, for as long as it still takes late results. */
async function withLastMonth(streams: LeagueStreams, league: OpenLeague): Promise<OpenLeague> {
  const month = monthOf(firstOpenDay(streams.now()));
  if (month === monthOf(datesOnEarth(streams.now()).earliest)) return league;
  const winners = winnersOf(await streams.cardsOf(league, month), month);
  return { ...league, seasons: withSeason(league.seasons, { ...winners, provisional: true }) };
}

export async function leaguePage(
  streams: LeagueStreams,
  opened: OpenLeague,
  member: Member,
  wanted: CalendarDate,
  asksForLetters: boolean,
): Promise<LeagueView> {
  const league = await withLastMonth(streams, await withSeasonsClosed(streams, opened));
  const { earliest, latest } = datesOnEarth(streams.now());
  const date = wanted > latest ? latest : wanted;
  const viewer = { member: member.id, date, isOver: date < earliest, asksForLetters };
  return viewLeague(league, await streams.cardsOf(league, monthOf(date)), viewer);
}

export async function postResult(
  streams: LeagueStreams,
  league: OpenLeague,
  member: Member,
  play: DailyPlay,
): Promise<DayPlace | Failure> {
  const { puzzle, date } = play;
  const { language, puzzles } = league.charter;
  const { latest } = datesOnEarth(streams.now());
  if (!puzzles.includes(puzzle)) return refuse("not-in-league");
  if (date > latest) return refuse("day-not-begun");
  const result = await markDaily(play, language, readWordFile, await listsOf(language));
  if (!result) return refuse("impossible-result");

  const key = cardKey(league.code, member.id, monthOf(date));
  // The league was read before the result's body came, and may lose the member at any moment.
  const recheck = async (): Promise<OpenLeague | Failure> => {
    const current = await streams.open(league.code);
    return isRefusal(current) || keepsResults(current, member.id) ? current : refuse("not-member");
  };
  let isNew = false;
  const { failure } = await streams.cards.submit(key, async (results) => {
    const first = results.find((each) => each.date === date && each.puzzle === puzzle);
    if (first)
      return stepOf(first.tries.join() === play.tries.join() ? [] : refuse("second-result"));
    if (date < firstOpenDay(streams.now())) return stepOf(refuse("day-closed"));
    const current = await recheck();
    isNew = !isRefusal(current);
    return stepOf(isRefusal(current) ? current : [result]);
  });
  if (failure) return failure;
  const after = isNew ? await recheck() : league;
  if (isRefusal(after) && !isPassing(after)) {
    await orSweep(streams, () => streams.services.store.wipe([key]));
    return after;
  }
  const current = isRefusal(after) ? league : after;
  if (isNew && current.seasons.at(-1)?.month === monthOf(date))
    await storeWinners(streams, current, monthOf(date));

  const cards = await streams.cardsOf(await withSeasonsClosed(streams, current), monthOf(date));
  const viewer = { member: member.id, date, isOver: false, asksForLetters: false };
  const lines = dayLines(cards, puzzle, viewer);
  return { place: lines.find((line) => line.member === member.id)?.place ?? 1, of: lines.length };
}

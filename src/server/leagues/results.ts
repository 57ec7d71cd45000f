import { addDays, type CalendarDate, datesOnEarth, startOfMonth } from "../../core/daily/dates.ts";
import { type DailyPlay, markDaily } from "../../core/daily/marking.ts";
import { DAILY_LENGTH } from "../../core/daily/schedule.ts";
import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { closeSeason, type Member } from "../../core/league/league.ts";
import { monthOf, monthsFrom, nextMonth, winnersOf } from "../../core/league/season.ts";
import { dayLines, type LeagueView, viewLeague } from "../../core/league/view.ts";
import type { Lexicon } from "../../core/words/files.ts";
import type { Failure } from "../../protocol/api.ts";
import type { DayPlace } from "../../protocol/league.ts";
import { listsOf } from "../lexicons.ts";
import { readWordFile } from "../word-files.ts";
import { cardKey, type LeagueShelf, type OpenLeague } from "./shelf.ts";

/** Stores the winners of each month that has ended everywhere, so that it is never read again. */
async function withSeasonsClosed(shelf: LeagueShelf, opened: OpenLeague): Promise<OpenLeague> {
  const last = opened.seasons.at(-1)?.month;
  const first = last ? nextMonth(last) : monthOf(opened.members[0]?.since ?? "");
  const ended = monthOf(addDays(startOfMonth(datesOnEarth(shelf.now()).earliest), -1));
  let league = opened;
  for (const month of monthsFrom(first, ended)) {
    const winners = winnersOf(await shelf.cardsOf(league, month), month);
    const changed = await shelf.change(league.code, (state) => closeSeason(state, winners));
    if (isRefusal(changed)) break;
    league = changed;
  }
  return league;
}

export async function leaguePage(
  shelf: LeagueShelf,
  opened: OpenLeague,
  member: Member,
  wanted: CalendarDate,
  asksForLetters: boolean,
): Promise<LeagueView> {
  const league = await withSeasonsClosed(shelf, opened);
  const { earliest, latest } = datesOnEarth(shelf.now());
  const date = wanted > latest ? latest : wanted;
  const viewer = { member: member.id, date, isOver: date < earliest, asksForLetters };
  return viewLeague(league, await shelf.cardsOf(league, monthOf(date)), viewer);
}

export async function postResult(
  shelf: LeagueShelf,
  league: OpenLeague,
  member: Member,
  play: DailyPlay,
): Promise<DayPlace | Failure> {
  const { puzzle, date } = play;
  const { language, puzzles } = league.charter;
  const { earliest, latest } = datesOnEarth(shelf.now());
  if (!puzzles.includes(puzzle)) return refuse("not-in-league");
  if (date > latest) return refuse("day-not-begun");
  const lexicon = (await listsOf(language)).lexicons.get(DAILY_LENGTH) as Lexicon;
  const result = await markDaily(play, language, readWordFile, lexicon);
  if (!result) return refuse("impossible-result");

  const key = cardKey(league.code, member.id, monthOf(date));
  const { failure } = await shelf.cards.submit(key, (results) => {
    const first = results.find((each) => each.date === date && each.puzzle === puzzle);
    if (first) {
      const isRetry = first.tries.join() === play.tries.join();
      return { events: [], failure: isRetry ? null : refuse("second-result") };
    }
    return date < earliest
      ? { events: [], failure: refuse("day-closed") }
      : { events: [result], failure: null };
  });
  if (failure) return failure;

  const cards = await shelf.cardsOf(await withSeasonsClosed(shelf, league), monthOf(date));
  const viewer = { member: member.id, date, isOver: false, asksForLetters: false };
  const lines = dayLines(cards, puzzle, viewer);
  return { place: lines.find((line) => line.member === member.id)?.place ?? 1, of: lines.length };
}

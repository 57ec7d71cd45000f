import type { CalendarDate } from "../base/dates.ts";
import { withPlaces } from "../base/places.ts";
import type { DailyResult } from "../modes/daily/marking.ts";
import type { Puzzle } from "../modes/daily/puzzles.ts";
import { type Charter, type League, type Member, rosterOf } from "./league.ts";
import {
  type Card,
  monthOf,
  raceOf,
  type SeasonLine,
  seasonTable,
  type Winners,
} from "./season.ts";

const RACERS = 5;

export interface DayLine extends Pick<DailyResult, "won" | "points" | "marks"> {
  readonly member: number;
  readonly place: number;
  /** Null while they could give the answer away. */
  readonly tries: readonly string[] | null;
}

export interface LeagueView extends Charter {
  readonly code: string;
  readonly invite: string;
  readonly you: number;
  readonly founder: number;
  readonly since: CalendarDate;
  readonly date: CalendarDate;
  /** The date has ended everywhere on earth. */
  readonly isOver: boolean;
  readonly members: readonly Pick<Member, "id" | "name" | "since">[];
  readonly day: readonly { readonly puzzle: Puzzle; readonly lines: readonly DayLine[] }[];
  readonly table: readonly SeasonLine[];
  /** The leaders and the viewer, with their totals after each day. */
  readonly race: readonly { readonly member: number; readonly totals: readonly number[] }[];
  /** Newest first. */
  readonly winners: readonly Winners[];
  readonly arena: string | null;
}

interface Viewer {
  readonly member: number;
  readonly date: CalendarDate;
  readonly isOver: boolean;
  readonly asksForLetters: boolean;
}

export function dayLines(cards: readonly Card[], puzzle: Puzzle, viewer: Viewer): DayLine[] {
  const played = cards.flatMap(({ member, results }) => {
    const result = results.find((each) => each.date === viewer.date && each.puzzle === puzzle);
    return result ? [{ member, result }] : [];
  });
  const hasFound = played.some(({ member, result }) => member === viewer.member && result.won);
  const showsAll = hasFound || (viewer.isOver && viewer.asksForLetters);
  const lines = played.map(({ member, result: { won, points, marks, tries } }) => ({
    member,
    won,
    points,
    marks,
    tries: showsAll || member === viewer.member ? tries : null,
  }));
  return withPlaces(lines, (a, b) => b.points - a.points);
}

/**
 * The members without a result. `since` is the earliest date on earth when they joined, which may
 * be the day before their own, so they are not held to have missed it.
 */
export function withoutResult(
  { members, date }: Pick<LeagueView, "members" | "date">,
  lines: readonly Pick<DayLine, "member">[],
  today: CalendarDate,
): number[] {
  const played = new Set(lines.map(({ member }) => member));
  return members
    .filter(({ id, since }) => !played.has(id) && (since < date || date >= today))
    .map(({ id }) => id);
}

/** `cards` are the members' for the month of the viewer's date. */
export function viewLeague(
  league: League & { readonly code: string; readonly charter: Charter },
  cards: readonly Card[],
  viewer: Viewer,
): LeagueView {
  const { code, invite, founder, charter } = league;
  const { date, isOver } = viewer;
  const table = seasonTable(cards, monthOf(date));
  const others = table.filter(({ member, days }) => days > 0 && member !== viewer.member);
  const racers = [viewer.member, ...others.slice(0, RACERS - 1).map(({ member }) => member)];
  const stay = (ids: readonly number[]): number[] => ids.filter((id) => !league.members[id]?.gone);
  return {
    ...charter,
    code,
    invite,
    founder,
    arena: league.arena,
    you: viewer.member,
    since: league.members[0]?.since ?? date,
    date,
    isOver,
    members: rosterOf(league).map(({ id, name, since }) => ({ id, name, since })),
    day: charter.puzzles.map((puzzle) => ({ puzzle, lines: dayLines(cards, puzzle, viewer) })),
    table,
    race: racers.flatMap((member) =>
      cards.flatMap((card) =>
        card.member === member ? { member, totals: raceOf(card, date) } : [],
      ),
    ),
    winners: league.seasons
      .map((winners) => ({ ...winners, members: stay(winners.members) }))
      .filter(({ members }) => members.length > 0)
      .reverse(),
  };
}

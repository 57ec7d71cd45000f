import type { CalendarDate } from "../core/daily/dates.ts";
import type { DailyPlay } from "../core/daily/marking.ts";
import type { Charter, LeagueOrder } from "../core/league/league.ts";
import type { LeagueView } from "../core/league/view.ts";
import type { Answer } from "./api.ts";
import { callApi } from "./api.ts";

export interface NewLeague extends Charter {
  readonly name: string;
}

/** A line of a member's list. */
export interface Membership extends Charter {
  readonly code: string;
  readonly since: CalendarDate;
  readonly members: number;
}

/** All that someone with a valid invite learns before joining. */
export interface LeagueInvitation extends Charter {
  readonly invited: true;
  readonly members: number;
}

/** Among those who have played that puzzle on that day. */
export interface DayPlace {
  readonly place: number;
  readonly of: number;
}

export interface LeagueApi {
  create(league: NewLeague): Answer<{ code: string }>;
  list(): Answer<{ leagues: Membership[] }>;
  open(code: string, date: CalendarDate, letters?: boolean): Answer<LeagueView | LeagueInvitation>;
  /** Takes an invite code, and gives the league's own. */
  join(code: string, name: string): Answer<{ code: string }>;
  /** The same result again is answered as the first was, with the place as it is now. */
  post(code: string, play: DailyPlay): Answer<DayPlace>;
  order(code: string, order: LeagueOrder): Answer<{ ok: true }>;
}

export function leagueApi(origin: string, token?: string): LeagueApi {
  const post = <Result>(route: string, body: object): Answer<Result> =>
    callApi(origin, `leagues${route}`, { method: "POST", token, body });
  return {
    create: (league) => post("", league),
    list: () => callApi(origin, "leagues", { token }),
    open: (code, date, letters = false) =>
      callApi(origin, `leagues/${code}?date=${date}&letters=${letters}`, { token }),
    join: (code, name) => post(`/${code}/members`, { name }),
    post: (code, play) => post(`/${code}/results`, play),
    order: (code, order) => post(`/${code}/orders`, order),
  };
}

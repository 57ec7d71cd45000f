import { groupBy } from "../base/group.ts";
import type { Seat } from "../match/match.ts";
import type { MatchView } from "../match/view.ts";
import type { Tie } from "./survey.ts";
import { isInRoom, type Survey } from "./survey.ts";
import type { RoomView, Standing } from "./view.ts";

const LEADERS = 10;
const NEIGHBOURS = 2;

/** A hall's survey for one member. Of its `ranked` players, it places the leaders and their neighbours. */
export interface Excerpt extends Omit<Survey, "placed" | "tieOf"> {
  readonly tie: Tie | null;
  readonly ranked: number;
  readonly seats: readonly Seat[];
  readonly places: readonly number[];
}

/** The standings that one viewer has, in the order of their seats. Without an excerpt, that is all. */
export interface Sight {
  readonly standings: readonly Standing[];
  readonly excerpt: Excerpt | null;
}

export const NO_SIGHT: Sight = { standings: [], excerpt: null };

export interface Hall {
  sightOf(seat: Seat): Sight;
  /** The match, with its ranking and ties cut down to the players in sight. */
  trim(match: MatchView, excerpt: Excerpt): MatchView;
}

/** Looks at everyone once, so that each member's part then costs the same in a hall of any size. */
export function hallOf(
  standings: readonly Standing[],
  { placed, tieOf, here, solvers, teams }: Survey,
  view: RoomView,
  inPlay: readonly Seat[],
): Hall {
  const { match } = view;
  const indexOf = new Map(placed.map(({ standing }, index) => [standing.seat, index]));
  const tieAt = new Map(match?.ties.flatMap((tie, at) => tie.map((side) => [side, at] as const)));
  const sharers = groupBy(match?.ranking ?? [], ({ place }) => place);
  const companions = groupBy(
    standings.filter(({ seat, device }) => seat !== device),
    ({ device }) => device,
  );
  const newest = match ? [] : standings.filter(isInRoom).slice(-LEADERS);
  const named = [
    view.host,
    ...inPlay,
    ...(match?.lastSolvers ?? []),
    ...view.pastMatches.flatMap((past) => (past.teams ? [] : past.winners)),
    ...newest.map(({ seat }) => seat),
  ];
  const leaders = placed.slice(0, LEADERS);
  return {
    sightOf(seat) {
      const index = indexOf.get(seat) ?? 0;
      const from = Math.max(LEADERS, index - NEIGHBOURS);
      const shown = leaders.concat(placed.slice(from, index + NEIGHBOURS + 1));
      const seats = shown.map(({ standing }) => standing.seat);
      const sharing = (companions.get(seat) ?? []).map((each) => each.seat);

      return {
        standings: [...new Set(seats.concat(named, sharing, seat))]
          .sort((a, b) => a - b)
          .map((each) => standings[each] as Standing),
        excerpt: {
          here,
          solvers,
          teams,
          tie: tieOf(standings[seat]),
          ranked: placed.length,
          seats,
          places: shown.map(({ place }) => place),
        },
      };
    },
    trim(whole, { seats }) {
      if (whole.rules.teams || whole.ranking.length === 0) return whole;
      return {
        ...whole,
        ties: whole.ties.map((_, at) => seats.filter((seat) => tieAt.get(seat) === at)),
        ranking: seats.flatMap((seat) => {
          const placing = whole.ranking[indexOf.get(seat) ?? -1];
          return placing ? { ...placing, among: sharers.get(placing.place)?.length } : [];
        }),
      };
    },
  };
}

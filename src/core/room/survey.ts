import type { Side } from "../match/match.ts";
import { type Placing, rankByPoints } from "../match/ranking.ts";
import { scoreSides } from "../match/team-score.ts";
import type { MatchView } from "../match/view.ts";
import { hasGoneForGood } from "./state.ts";
import type { Standing } from "./view.ts";

export interface Placed {
  readonly standing: Standing;
  readonly place: number;
}

/** How many sides it has, and how many of them have yet to solve. */
export type Tie = readonly [number, number];

/** All that takes every standing to work out. */
export interface Survey {
  readonly here: number;
  readonly solvers: number;
  /** The teams in order, each with its score. */
  readonly teams: readonly (readonly [Side, number])[];
  /** The players in order. In teams, they are ranked by their own points. */
  readonly placed: readonly Placed[];
  /** The player's tie in sudden death, until their side has solved. */
  tieOf(player: Standing | undefined): Tie | null;
}

export function isInRoom(standing: Standing): boolean {
  return !hasGoneForGood(standing);
}

/** In the lobby: they will play the next match. */
export function isInLineUp(standing: Standing): boolean {
  return standing.playing && isInRoom(standing);
}

export function isInMatch({ side }: Standing): boolean {
  return side >= 0;
}

/** The sides by points as the match stands, or by the ranking once regular play is over. */
function rankSides(players: readonly Standing[], match: MatchView): readonly Placing[] {
  if (match.stage !== "regular") return match.ranking;
  return rankByPoints(match.rules.teams ? scoreSides(players) : players);
}

/** `standings` are all of the room's, and so indexed by seat. */
export function surveyOf(standings: readonly Standing[], match: MatchView | null): Survey {
  const here = standings.filter(isInRoom).length;
  if (!match) return { here, solvers: 0, teams: [], placed: [], tieOf: () => null };
  const players = standings.filter(isInMatch);
  const sides = rankSides(players, match);
  const { teams } = match.rules;
  const ranking = teams
    ? rankByPoints(players.map(({ seat, points }) => ({ side: seat, points })))
    : sides;
  const solvers = standings.filter(({ order }) => order > 0);
  const solved = new Set(solvers.map(({ side }) => side));
  const ties = new Map(
    match.ties.flatMap((sides) => {
      const open = sides.filter((side) => !solved.has(side));
      return open.map((side) => [side, [sides.length, open.length]] as const);
    }),
  );
  return {
    here,
    solvers: solvers.length,
    teams: teams ? sides.map(({ side, points }) => [side, points]) : [],
    placed: ranking.flatMap(({ side, place }) => {
      const standing = standings[side];
      return standing ? { standing, place } : [];
    }),
    tieOf: (player) => (player && ties.get(player.side)) ?? null,
  };
}

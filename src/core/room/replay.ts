import { gameOf } from "../game/game.ts";
import type { BotLevel, MatchForms, PointsAt, PointsOnWord } from "../match/form.ts";
import type { Contestant, Match, MatchRules, Seat, Side } from "../match/match.ts";
import type { Placing } from "../match/ranking.ts";
import { partsOf, shareOf, weightOf } from "../match/team-score.ts";
import type { Member, Room, RoomEvent } from "./state.ts";
import { memberWithToken, shownName } from "./state.ts";

/** A match as it is kept once it is over. It holds all the secrets. */
export interface FinishedMatch {
  readonly number: number;
  readonly match: Match;
  readonly fromPack: boolean;
  /** On the wall clock. A match that is folded anew from its events has none. */
  readonly finishedAt?: number;
  /** By seat: wins and points as they stood after it. */
  readonly tallies: readonly (readonly [number, number])[];
}

/** A line of a match's results. */
export interface Finisher {
  readonly seat: Seat;
  readonly side: Side;
  readonly name: string;
  /** Only for the room's owner, and only where a nickname is shown. */
  readonly realName?: string;
  readonly bot: BotLevel | null;
  readonly points: number;
  /** What they added to their side's score, and in how many words of a team's mean they count. */
  readonly share: number;
  readonly counted: number;
  readonly wins: number;
  readonly totalPoints: number;
}

interface ReplayPlayer extends Finisher {
  readonly scores: readonly PointsAt[];
  /** In teams: their share of the team's score at the same moments. */
  readonly shares: readonly PointsAt[];
}

/**
 * A finished match as one viewer may see it. Times are match time, without the pauses. A game adds
 * its own fields, here and to each player.
 */
export interface Replay<Rules = MatchRules, Player = unknown> {
  readonly game: string;
  readonly rules: Rules;
  readonly fromPack: boolean;
  readonly durationMs: number;
  readonly suddenDeathAt: number | null;
  /** Null for a viewer who holds no seat in the room. */
  readonly viewer: Seat | null;
  readonly finishers: readonly Finisher[];
  readonly players: readonly (ReplayPlayer & Player)[];
  readonly ranking: readonly Placing[];
  /** How many were ranked. */
  readonly sides: number;
}

/** The match that an event has just finished, or changed after its end. `roomOrigin` is room time 0 on the wall clock. */
export function finishedBy(
  event: RoomEvent,
  after: Room,
  roomOrigin?: number,
): FinishedMatch | null {
  const { match, matchNumber: number, fromPack } = after;
  if (event.type !== "match" || match?.stage !== "over") return null;
  const tallies = after.members.map(({ wins, totals }) => [wins, totals[match.game] ?? 0] as const);
  const finishedAt = roomOrigin && roomOrigin + after.matchOrigin + (match.endsAt ?? 0);
  return { number, match, fromPack, finishedAt, tallies };
}

/** A hall's boards come to megabytes. "results" has none, and "own" has nobody but the viewer. */
export const REPLAY_PARTS = ["all", "results", "own"] as const;
export type ReplayPart = (typeof REPLAY_PARTS)[number];

function sharesOverTime(
  match: Match,
  player: Contestant,
  scores: readonly PointsOnWord[],
): PointsAt[] {
  let share = 0;
  return scores.map(({ at, points, word }, index) => {
    share += (points - (scores[index - 1]?.points ?? 0)) * weightOf(match, player, word);
    return { at, points: share };
  });
}

/** With today's names. */
export function viewFinished(
  games: MatchForms,
  room: Room,
  { match, fromPack, tallies }: FinishedMatch,
  tokenHash: string | null,
  part: ReplayPart = "all",
): Replay {
  const viewer = tokenHash === null ? null : (memberWithToken(room, tokenHash)?.seat ?? null);
  const { shared, show } = gameOf(games, match.game).viewReplay(match, viewer);
  const finisher = (player: Contestant): Finisher => {
    const { seat, side, points } = player;
    const member = room.members[seat] as Member;
    const name = shownName(room, member);
    const realName = viewer === room.owner && name !== member.name ? member.name : undefined;
    const [wins, totalPoints] = tallies[seat] ?? [0, 0];
    return {
      seat,
      side,
      name,
      realName,
      bot: member.bot,
      points,
      share: shareOf(match, player),
      counted: partsOf(match, player).length,
      wins,
      totalPoints,
    };
  };
  const withMoves = (player: Contestant): ReplayPlayer => {
    const shown = show(player);
    const shares = match.rules.teams ? sharesOverTime(match, player, shown.scores) : [];
    return { ...finisher(player), ...shown, shares };
  };
  const players = match.players.filter(({ seat }) => part !== "own" || seat === viewer);
  return {
    finishers: players.map(finisher),
    game: match.game,
    rules: match.rules,
    fromPack,
    durationMs: match.endsAt ?? 0,
    viewer,
    ...shared,
    players: part === "results" ? [] : players.map(withMoves),
    ranking: match.ranking.filter(({ side }) => part !== "own" || side === players[0]?.side),
    sides: match.ranking.length,
  };
}

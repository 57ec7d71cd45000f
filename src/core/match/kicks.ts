import type { Contestant, Match, MatchFact, Round, Seat } from "./match.ts";
import { playerAt } from "./match.ts";
import type { Placing, Reason } from "./ranking.ts";
import { renumber, sitsOut } from "./ranking.ts";
import { roundScore, shareOf } from "./team-score.ts";

/** Takes a player out of the match, and keeps what is needed to let them back. */
export function removePlayer(match: Match, seat: Seat): Match {
  const player = playerAt(match, seat);
  if (!player) return match;
  const players = match.players.filter((other) => other !== player);
  const sides = new Set(players.map(({ side }) => side));
  const placing = match.ranking.find(({ side }) => side === player.side);
  const removed = [...match.removed, { ...player, placing }];
  const round = match.round && {
    ...match.round,
    ties: match.round.ties.map((tie) => tie.filter((side) => sides.has(side))),
  };
  return {
    ...match,
    players,
    removed,
    ranking: renumber(match.ranking.filter(({ side }) => sides.has(side))),
    // In sudden death their solve keeps its place in the order, for as long as the word runs.
    round: placing ? round : withoutKicked(round, removed),
    lastRound: withoutKicked(match.lastRound, removed),
  };
}

export function withoutKicked(round: Round | null, removed: readonly Contestant[]): Round | null {
  const isIn = (solver: Seat): boolean => !removed.some(({ seat }) => seat === solver);
  return round && { ...round, solvers: round.solvers.filter(isIn) };
}

/** The player as they were kicked. A team that was ranked without them keeps its score. */
export function keptPlayer(match: Match, seat: Seat): Contestant | undefined {
  const kept = match.removed.find((player) => player.seat === seat);
  if (!kept) return undefined;
  const { placing, ...player } = kept;
  const isLeftOut = !placing && match.ranking.some(({ side }) => side === player.side);
  return isLeftOut ? { ...player, parts: [] } : player;
}

const [STILL_TIED, SITS_OUT] = [1e6, 2e6];

/** Orders those with the same points: solvers by word and order, the rest, and who sits out. */
function tierOf(reason: Reason): number {
  if (reason.by === "solved") return 10_000 * reason.word + reason.order;
  return sitsOut({ reason }) ? SITS_OUT : STILL_TIED;
}

/** Someone who was still tied has missed whatever was played since, as the last of their tie has. */
function reasonOnReturn(had: Reason, level: readonly Placing[]): Reason {
  const last = level.findLast((placing) => !sitsOut(placing))?.reason;
  if (!last || tierOf(had) !== STILL_TIED) return had;
  return last.by === "solved" ? { by: "unsolved", word: last.word } : last;
}

/** Whoever is let back in sudden death stands as if their connection had dropped meanwhile. */
export function returnToRanking(match: Match, seat: Seat): MatchFact[] {
  const { ranking, removed, round, stage } = match;
  const player = removed.find((each) => each.seat === seat);
  if (stage === "regular" || !player || ranking.some(({ side }) => side === player.side)) return [];
  const { side } = player;
  const had = removed.findLast((each) => each.side === side)?.placing;
  const points = had?.points ?? roundScore(shareOf(match, player));
  const level = ranking.filter((placing) => placing.points === points);
  const reason = reasonOnReturn(had?.reason ?? { by: "points" }, level);
  const tier = tierOf(reason);
  const peer = level.findLast((placing) => tierOf(placing.reason) === tier);
  const above = ranking.filter(
    (other) => other.points > points || (other.points === points && tierOf(other.reason) < tier),
  );
  const place = peer?.place ?? above.length + 0.5;
  const isTied = peer && round?.ties.some((tie) => tie.includes(peer.side));
  return [
    { type: "ranked", ranking: renumber([...ranking, { side, place, points, reason }]) },
    ...(isTied ? [{ type: "dealt-in", seat } as const] : []),
  ];
}

/** Adds a player's side to the tie that is being played for its place. */
export function rejoinTie(match: Match, round: Round, seat: Seat): Match {
  const player = playerAt(match, seat);
  const own = match.ranking.find(({ side }) => side === player?.side);
  if (!own) return match;
  const peer = match.ranking.find((other) => other !== own && other.place === own.place);
  const ties = round.ties.map((tie) =>
    peer && tie.includes(peer.side) ? [...tie, own.side] : tie,
  );
  return { ...match, round: { ...round, ties } };
}

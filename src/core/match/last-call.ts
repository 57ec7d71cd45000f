import type { Contestant, MatchFact, Round } from "./match.ts";

/** What the others have left once someone has the word, and once most are done with it or only two are not. Someone who gets help keeps the longer time. */
const LAST_CALL = { afterFirstMs: 45_000, forTheLastMs: 25_000 };

/** Shortens a round that some are waiting out. Each call is made once, so the host can still add time. */
export function lastCall<Player extends Contestant>(
  { solvers, closesAt, calledMs = Infinity }: Round,
  players: readonly Player[],
  canMove: (player: Player) => boolean,
  now: number,
): MatchFact[] {
  if (solvers.length === 0) return [];
  const present = players.filter((player) => player.present);
  const atWork = present.filter(canMove);
  const areTheLast = atWork.length <= 2 || 2 * atWork.length < present.length;
  const ms =
    areTheLast && !atWork.some(({ helped }) => helped)
      ? LAST_CALL.forTheLastMs
      : LAST_CALL.afterFirstMs;
  return ms < calledMs && now + ms < (closesAt ?? Infinity) ? [{ type: "last-call", ms }] : [];
}

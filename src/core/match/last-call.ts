import { allAreDone } from "./flow.ts";
import type { Contestant, MatchFact, Round } from "./match.ts";

/** What the others have left once someone has the word, and once most are done with it or only two are not. Someone who gets help keeps the longer time. */
const LAST_CALL = { afterFirstMs: 45_000, forTheLastMs: 25_000 };

/** What bots have left once a person has the word and no other is still at it. */
const FOR_BOTS_MS = 5000;

function call({ closesAt, calledMs = Infinity }: Round, ms: number, now: number): MatchFact[] {
  return ms < calledMs && now + ms < (closesAt ?? Infinity) ? [{ type: "last-call", ms }] : [];
}

/** Whoever has beaten the bots to a word does not wait for them, and they do not get it for nothing. */
export function lastCallForBots<Player extends Contestant>(
  round: Round,
  players: readonly Player[],
  canMove: (player: Player) => boolean,
  now: number,
): MatchFact[] {
  if (round.solvers.length === 0 || !players.some(({ bot }) => bot)) return [];
  const people = players.filter(({ bot }) => !bot);
  const isBeaten =
    allAreDone(people, canMove) && people.some(({ seat }) => round.solvers.includes(seat));
  return isBeaten ? call(round, FOR_BOTS_MS, now) : [];
}

/** Shortens a round that some are waiting out. Each call is made once, so the host can still add time. */
export function lastCall<Player extends Contestant>(
  round: Round,
  players: readonly Player[],
  canMove: (player: Player) => boolean,
  now: number,
): MatchFact[] {
  if (round.solvers.length === 0) return [];
  const present = players.filter((player) => player.present);
  const atWork = present.filter(canMove);
  const areTheLast = atWork.length <= 2 || 2 * atWork.length < present.length;
  const ms =
    areTheLast && !atWork.some(({ helped }) => helped)
      ? LAST_CALL.forTheLastMs
      : LAST_CALL.afterFirstMs;
  return call(round, ms, now);
}

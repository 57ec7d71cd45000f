import type { MatchForm } from "../match/form.ts";
import type { Match, MatchRules, Side } from "../match/match.ts";
import { winnersOf } from "../match/ranking.ts";
import { roundScore } from "../match/team-score.ts";
import { MATCHES_LISTED, WORDS_REMEMBERED } from "./limits.ts";
import { isUnderWay } from "./night/state.ts";
import type { Room, RoomPack, Tally } from "./state.ts";

const WINNERS_LISTED = 3;

/** Scores can be compared only if they were played for under the same rules. */
export function bestKey(
  game: string,
  { toBeat: _, showMissed: __, meanByWord: ___, ...rules }: MatchRules,
  pack: RoomPack | null,
): string {
  return JSON.stringify([game, pack?.id, Object.entries(rules).sort()]);
}

/** Adds a match that has just ended to the room's tally and history. */
export function conclude(game: MatchForm, room: Room, match: Match): Room {
  const { rules, ranking } = match;
  const placings = new Map(ranking.map((placing) => [placing.side, placing]));
  const players = new Map(match.players.map((player) => [player.seat, player]));
  const winners = winnersOf(ranking);
  const add = ({ wins, totals }: Tally, side: Side, points: number): Tally => ({
    // A room that plays as one team has nobody to beat but itself.
    wins:
      wins +
      Number(winners.includes(side) && (placings.get(side)?.points ?? 0) >= (rules.toBeat ?? 0)),
    totals: { ...totals, [game.id]: roundScore((totals[game.id] ?? 0) + points) },
  });
  const members = room.members.map((member) => {
    const player = players.get(member.seat);
    return player
      ? { ...member, ...add(member, player.side, player.points), lastMatch: room.matchNumber }
      : member;
  });
  const past = {
    number: room.matchNumber,
    game: game.id,
    teams: rules.teams ?? 0,
    winners: winners.slice(0, WINNERS_LISTED),
    moreWinners: winners.slice(WINNERS_LISTED).length,
  };
  const best = Math.max(rules.toBeat ?? 0, ranking[0]?.points ?? 0);
  return {
    ...room,
    match,
    members,
    teams: room.teams.map((team, side) => add(team, side, placings.get(side)?.points ?? 0)),
    bests:
      rules.teams === 1
        ? { ...room.bests, [bestKey(game.id, rules, room.pack)]: best }
        : room.bests,
    pastWords: [...room.pastWords, ...game.wordsOf(match)].slice(-WORDS_REMEMBERED),
    pastMatches: [...room.pastMatches, past].slice(-MATCHES_LISTED),
    // A game night that is paused stays so, also if its round ends meanwhile.
    pausedAt: isUnderWay(room.night) ? room.pausedAt : null,
  };
}

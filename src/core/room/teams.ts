import type { Random } from "../base/random.ts";
import { shuffled } from "../base/random.ts";
import { refuse } from "../base/refusal.ts";
import type { MatchRules, Seat } from "../match/match.ts";
import type { Decision } from "./commands.ts";
import type { Member, Room, RoomFact } from "./state.ts";
import { hasGoneForGood, isPresent } from "./state.ts";

function needsTeam(member: Member): boolean {
  return member.playing && !hasGoneForGood(member);
}

/** Deals the players evenly: people first and then bots, so that both are spread. */
export function formTeams(room: Room, count: number, random: Random): RoomFact[] {
  const players = shuffled(room.members.filter(needsTeam), random);
  const rank = (member: Member): number =>
    2 * Number(!isPresent(member)) + Number(member.bot !== null);
  const dealt = count === 0 ? [] : players.sort((a, b) => rank(a) - rank(b));
  return [
    { type: "teams-formed", count },
    ...dealt.map(
      ({ seat }, index): RoomFact => ({ type: "team-changed", seat, team: index % count }),
    ),
  ];
}

export function withTeams(rules: MatchRules, { teams: { length: teams } }: Room): MatchRules {
  if (teams === 0) return rules;
  return rules.pooled ? { ...rules, teams } : { ...rules, teams, meanByWord: true };
}

export function moveToTeam(room: Room, seat: Seat, team: number): Decision {
  if (!room.members[seat] || team >= room.teams.length) return refuse("no-such-player");
  return [{ type: "team-changed", seat, team }];
}

/** A latecomer joins the smallest team. */
export function placeLatecomer({ members, teams }: Room): RoomFact[] {
  const late =
    teams.length > 0 && members.find((member) => needsTeam(member) && member.team === undefined);
  if (!late) return [];
  const sizes = teams.map(() => 0);
  for (const member of members) {
    if (needsTeam(member) && member.team !== undefined) (sizes[member.team] as number)++;
  }
  return [{ type: "team-changed", seat: late.seat, team: sizes.indexOf(Math.min(...sizes)) }];
}

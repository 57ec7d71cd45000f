import { isRefusal, refuse } from "../base/refusal.ts";
import type { MatchForm } from "../match/form.ts";
import type { MatchRules, Seat } from "../match/match.ts";
import type { Decision } from "./commands.ts";
import { MAX_COMPANIONS } from "./limits.ts";
import { hasFreePlace, nameNewcomer } from "./members.ts";
import type { Member, Room, RoomContext, RoomFact } from "./state.ts";
import { hasGoneForGood } from "./state.ts";

function companionsOf({ members }: Room, keeper: Seat): Member[] {
  return members.filter((member) => member.keeper === keeper && !hasGoneForGood(member));
}

/** Seats someone who plays on a member's device. */
export function addCompanion(
  room: Room,
  keeper: Seat,
  text: string,
  context: RoomContext,
): Decision {
  if (companionsOf(room, keeper).length >= MAX_COMPANIONS || !hasFreePlace(room))
    return refuse("room-full");
  if (room.lesson || (room.locked && keeper !== room.host)) return refuse("locked");
  const named = nameNewcomer(room, text, context);
  if (isRefusal(named)) return named;
  const seat = room.members.length;
  return [{ type: "joined", seat, ...named, keeper, tokenHash: null, bot: null, playing: true }];
}

export function removeCompanion(room: Room, keeper: Seat, seat: Seat): Decision {
  const isOwn = companionsOf(room, keeper).some((member) => member.seat === seat);
  return isOwn ? [{ type: "presence-changed", seat, presence: "left" }] : refuse("no-such-player");
}

export function followKeepers({ members }: Room): RoomFact[] {
  const companions = members.filter(({ keeper }) => keeper !== undefined);
  return companions.flatMap((member) => {
    const presence = members[member.keeper as Seat]?.presence;
    if (!presence || presence === member.presence || hasGoneForGood(member)) return [];
    return [{ type: "presence-changed", seat: member.seat, presence }];
  });
}

export function canTakePart(member: Member, game: MatchForm, rules: MatchRules): boolean {
  if (member.bot && !game.botTurn) return false;
  return member.playing && (member.keeper === undefined || (game.sharesDevice?.(rules) ?? false));
}

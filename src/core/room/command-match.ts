import { isRefusal, refuse } from "../base/refusal.ts";
import { gameOf } from "../game/game.ts";
import type { MatchCommand } from "../match/decide.ts";
import { decideMatch } from "../match/decide.ts";
import type { Decision, RoomRefusal } from "./commands.ts";
import type { Room, RoomContext } from "./state.ts";
import { matchTime } from "./state.ts";

/** Passes a command to the room's match, on the match's clock and with the room's words. */
export function commandMatch(room: Room, command: MatchCommand, context: RoomContext): Decision {
  if (!room.match) return refuse("game-over");
  const game = gameOf(context.games, room.match.game);
  const events = decideMatch(game, room.match, command, {
    now: matchTime(room, context.now),
    random: context.random,
    lists: context.lists,
    pack: context.pack[game.id] ?? null,
    history: room.pastWords,
  });
  return isRefusal(events)
    ? (events as RoomRefusal)
    : events.map((event) => ({ type: "match", event }));
}

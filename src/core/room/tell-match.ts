import type { MatchCommand } from "../engine/decide.ts";
import { decideMatch } from "../engine/decide.ts";
import { gameOf } from "../engine/game.ts";
import { isRefusal, refuse } from "../engine/refusal.ts";
import type { Decision, RoomRefusal } from "./commands.ts";
import type { Room, RoomContext } from "./state.ts";
import { matchTime } from "./state.ts";

/** Passes a command to the room's match, on the match's clock and with the room's words. */
export function tellMatch(room: Room, command: MatchCommand, context: RoomContext): Decision {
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

import { decide, type MatchCommand } from "../doedle/match/decide.ts";
import { isRefusal, refuse } from "../game.ts";
import { wordSource } from "../words/source.ts";
import type { Decision } from "./commands.ts";
import { matchTime, type Room, type RoomContext } from "./state.ts";

/** Passes a command to the room's match, on the match's clock and with the room's words. */
export function tellMatch(
  room: Room,
  command: MatchCommand,
  { now, lexicons, random }: RoomContext,
): Decision {
  if (!room.match) return refuse("game-over");
  const words = wordSource({
    lexicons,
    random,
    length: room.match.rules.length,
    entries: room.pack?.entries ?? [],
    history: room.pastWords,
  });
  const events = decide(room.match, command, { now: matchTime(room, now), words });
  return isRefusal(events) ? events : events.map((event) => ({ type: "match", event }));
}

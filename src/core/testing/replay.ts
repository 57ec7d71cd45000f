import { MATCHES } from "../games/list.ts";
import { finishedBy, viewFinished } from "../room/replay.ts";
import { EMPTY_ROOM } from "../room/state.ts";
import { evolve } from "./room.ts";

export function viewReplay(events, matchNumber, tokenHash) {
  let room = EMPTY_ROOM;
  let finished = null;
  for (const event of events) {
    room = evolve(room, event);
    if (room.matchNumber === matchNumber) finished = finishedBy(event, room) ?? finished;
  }
  return finished && viewFinished(MATCHES, room, finished, tokenHash);
}

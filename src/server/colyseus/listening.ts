import { type IRoomCache, matchMaker } from "@colyseus/core";

/** A listing is dated before its room is read from the store. */
const YOUNG_MS = 5000;
const PROBE = { tries: 5, ms: 200 };

/**
 * Colyseus lists a room a moment before its process listens for calls to it, and a call in between
 * is lost. A real call cannot safely be repeated, so a young room is asked for its id until it answers.
 */
export async function untilListening({ roomId, createdAt }: IRoomCache): Promise<void> {
  if (matchMaker.getLocalRoomById(roomId)) return;
  if (Date.now() - new Date(createdAt ?? 0).getTime() > YOUNG_MS) return;
  for (let tries = 0; tries < PROBE.tries; tries++) {
    const answer = matchMaker.remoteRoomCall(roomId, "roomId", undefined, PROBE.ms);
    if (await answer.catch(() => null)) return;
  }
}

import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Sought } from "../../protocol/answers.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { Directory } from "../colyseus/directory.ts";
import type { Store } from "../store/store.ts";

/** The sweep leaves a match alone for this long. By then its players have come, or it is void. */
const UNATTENDED_MS = 30_000;

/** Asking a room restores it if its process is gone, and has it count a result that it still owes. */
async function settle(directory: Directory, store: Store, room: string): Answer<Sought> {
  const answer = await directory.call(room, "settleDuel");
  if (isRefusal(answer) && answer.refused !== "no-such-room") return answer;
  const stage = isRefusal(answer) ? "settled" : answer.stage;
  if (stage === "counting") return refuse("not-saved");
  if (stage === "on") return { room };
  // A row may have been stored late, or have outlived its room.
  await store.duellists.release(room);
  return { room: null };
}

/** The room of the rated match that someone is in. Without one, their rating has every result in it. */
export async function currentDuel(
  directory: Directory,
  store: Store,
  holders: readonly string[],
): Answer<Sought> {
  const room = await store.duellists.roomOf(holders);
  return room ? settle(directory, store, room) : { room };
}

/** Sees that every rated match comes to an end and is counted, also if its players never come back. */
export async function sweepDuels(directory: Directory, store: Store, now: number): Promise<void> {
  for (const room of await store.duellists.roomsBefore(now - UNATTENDED_MS))
    await settle(directory, store, room);
}

import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Sought } from "../../protocol/answers.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { Directory } from "../colyseus/directory.ts";
import type { Services } from "../services.ts";
import type { Store } from "../store/store.ts";

/** The sweep leaves a match alone for this long. By then its players have come, or it is void. */
const UNATTENDED_MS = 30_000;
/** A room that fails to open in so many sweeps, while the store works, is damaged. Its players are let go. */
const TRIES = 4;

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

/** Gives a sweep that brings every rated match to an end and has it counted, also if its players never come back. */
export function duelSweeper(
  directory: Directory,
  { store, log }: Services,
): (now: number) => Promise<void> {
  let failures = new Map<string, number>();
  return async (now) => {
    const before = failures;
    failures = new Map();
    for (const room of await store.duellists.roomsBefore(now - UNATTENDED_MS)) {
      await settle(directory, store, room).catch(async (error) => {
        log.error({ err: error, room }, "a rated match cannot be opened");
        failures.set(room, (await store.isHealthy()) ? (before.get(room) ?? 0) + 1 : 0);
        if (failures.get(room) === TRIES) await store.duellists.release(room);
      });
    }
  };
}

// How a room comes into the store, and how it leaves.

import { refuse } from "../../core/base/refusal.ts";
import type { Answer } from "../../protocol/failure.ts";
import { claimFreeCode } from "../free-code.ts";
import type { Services } from "../services.ts";
import type { Store, StoredCommit } from "../store/store.ts";

const MARK = { type: "deleted" };
export const ROOM_STREAMS = { prefix: "", notBegunBy: MARK.type };

export function isMark({ events }: StoredCommit): boolean {
  return (events[0] as Partial<typeof MARK> | undefined)?.type === MARK.type;
}

/** The number that the room's next commit takes, or null if there is no such room. */
export async function nextCommitOf(store: Store, code: string): Promise<number | null> {
  const last = await store.lastSequence(code);
  if (last === null) return null;
  // A room whose last commit is damaged is still there, and can be deleted.
  const commits = await store.read(code, last, last).catch(() => []);
  return commits.some(isMark) ? null : last + 1;
}

/** Stores a room's first commit under a free code. */
export async function storeNewRoom(
  { store, journal }: Services,
  events: readonly object[],
): Answer<{ code: string }> {
  return claimFreeCode("r", async (code) => {
    const outcome = await store.append(code, 0, events);
    if (outcome !== "saved") return refuse(outcome === "taken" ? "code-taken" : "not-saved");
    journal({ what: "made", kind: "room", id: code });
    return {};
  });
}

/**
 * Another process may be running the room. A mark in the place of its next commit fences that one
 * off, and stays until the room would have expired. It can be run again at any point.
 */
export async function deleteRoom({ store, journal }: Services, code: string): Promise<void> {
  for (let next = await nextCommitOf(store, code); next; next = await nextCommitOf(store, code)) {
    const outcome = await store.append(code, next, [MARK]);
    if (outcome === "failed") throw new Error("The mark of a deletion cannot be stored.");
    if (outcome === "saved") journal({ what: "deleted", kind: "room", id: code });
  }
  await store.wipe([code], true);
  // A first commit keeps the code from being drawn again, and is what the purge looks for.
  await store.append(code, 0, [MARK]);
  await store.duellists.release(code);
}

/** Deletes the rooms that have not been used since a time. */
export async function purgeRooms({ store, journal }: Services, before: number): Promise<void> {
  const unmarked = new Set(await store.inventory.keys(ROOM_STREAMS, before));
  for (const id of await store.purge(before))
    if (unmarked.has(id)) journal({ what: "deleted", kind: "room", id });
}

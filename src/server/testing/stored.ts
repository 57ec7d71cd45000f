import { onTestFinished } from "vitest";
import { evolve } from "../../core/room/evolve.ts";
import { EMPTY_ROOM } from "../../core/room/state.ts";
import { createLog } from "../log.ts";
import { openStore, type Store } from "../store/store.ts";

export const silentLog = createLog("silent");

/** A store of the test's own, also for looking into the database of a running server. */
export async function openTestStore(place: { data?: string; database?: string }) {
  const store = await openStore({ data: "", ...place }, silentLog);
  onTestFinished(() => store.close());
  return store;
}

export async function storedRoom(store: Store, code: string) {
  return (await store.load(code)).events.reduce(evolve, EMPTY_ROOM);
}

export async function storedWords(store: Store, code: string) {
  return (await storedRoom(store, code)).match?.words.map(({ word }) => word) ?? [];
}

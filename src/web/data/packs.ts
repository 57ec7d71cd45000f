import type { ValueOf } from "./collections.ts";
import { database } from "./database.ts";

export type StoredPack = ValueOf<"packs">;

export const packs = database("packs");

const CHANNEL = "doedle-packs";

export function announcePacks(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Calls back when a pack has changed, in any tab. Returns a function that stops it. */
export function watchPacks(onChange: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = onChange;
  return () => channel.close();
}

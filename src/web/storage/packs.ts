import { isLanguage } from "../../core/languages/language.ts";
import type { Pack } from "../../core/words/pack.ts";
import { isRecord, isString } from "./envelope.ts";
import { openShelf } from "./shelf.ts";

export interface StoredPack extends Pack {
  readonly id: string;
  readonly updatedAt: number;
}

function isStoredPack(value: unknown): value is StoredPack {
  return (
    isRecord(value) &&
    isString(value.id) &&
    isString(value.name) &&
    isLanguage(value.language) &&
    Array.isArray(value.entries) &&
    value.entries.every((entry) => isRecord(entry) && isString(entry.text))
  );
}

export const packs = openShelf("packs", isStoredPack);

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

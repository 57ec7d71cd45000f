import { signal } from "@preact/signals";
import type { CollectionName } from "./collections.ts";

type WriteListener = (name: CollectionName, id: string, isRemoval?: boolean) => void;

/** Each hears of every write of this page. */
export const writeListeners = new Set<WriteListener>();

export const noteWrite: WriteListener = (...write) => {
  for (const listener of writeListeners) listener(...write);
};

/** Counts how often something has come from another device. A screen that reads it is drawn again. */
export const arrivals = signal(0);

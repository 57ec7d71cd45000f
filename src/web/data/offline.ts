import { signal } from "@preact/signals";

/** The word languages that this page has seen stored, along with the app, for play with no network. */
export const readyOffline = signal<readonly string[]>([]);

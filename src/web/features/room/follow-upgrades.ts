import { effect } from "@preact/signals";
import type { LiveRoom } from "../../match/room/live-room.ts";
import { updateApp } from "../../ui/update.ts";

const RETRY_MS = 3000;

/**
 * An upgrade drops every connection, and the new server may speak another protocol. So a page looks
 * for a new app whenever its connection changes, and keeps looking while it cannot get back in or
 * has had to put the update off. Returns a function that stops it.
 */
export function followUpgrades({ online, closed }: LiveRoom): () => void {
  return effect(() => {
    const isRejoining = !closed.value && !online.value;
    let wanted = true;
    const look = async (): Promise<void> => {
      if (wanted && ((await updateApp()) || isRejoining)) setTimeout(look, RETRY_MS);
    };
    setTimeout(look, isRejoining ? RETRY_MS : 0);
    return () => {
      wanted = false;
    };
  });
}

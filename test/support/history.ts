import { gameOf } from "../../src/core/game/game.ts";
import { MATCHES } from "../../src/core/games/list.ts";
import { evolverOf } from "../../src/core/room/evolve.ts";
import type { RoomEvent } from "../../src/core/room/state.ts";
import { EMPTY_ROOM } from "../../src/core/room/state.ts";
import { createUpgrader } from "../../src/core/upgrade/version-1.ts";
import type { Store } from "../../src/server/store/store.ts";

/** A room's events as the store has them, and the sequence number of its next commit. */
export async function storedHistory(store: Store, code: string) {
  const commits = await store.read(code, 0);
  const events = commits.flatMap(({ events }) => events) as RoomEvent[];
  return { events, commits: (commits.at(-1)?.sequence ?? -1) + 1 };
}

/** The events in today's form, whichever release wrote them. */
export async function storedEvents(store: Store, code: string) {
  return (await storedHistory(store, code)).events.map(createUpgrader(MATCHES, () => {}));
}

export async function storedRoom(store: Store, code: string) {
  return (await storedEvents(store, code)).reduce(evolverOf(MATCHES), EMPTY_ROOM);
}

export async function storedWords(store: Store, code: string) {
  const { match } = await storedRoom(store, code);
  return match ? gameOf(MATCHES, match.game).wordsOf(match) : [];
}

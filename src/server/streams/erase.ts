import type { Store } from "../store/store.ts";

/**
 * Takes what must not be kept, such as a name, out of a stream that lives on. `erase` gives back the
 * same object for an event that has nothing to lose. The first commit goes last.
 */
export async function eraseFrom<Event>(
  store: Store,
  key: string,
  erase: (event: Event) => Event,
): Promise<void> {
  for (const { sequence, events } of (await store.read(key, 0)).toReversed()) {
    if (events.some((event) => erase(event as Event) !== event))
      await store.rewrite<Event>(key, sequence, (all) => all.map(erase), true);
  }
}

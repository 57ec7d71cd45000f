import { isDeepStrictEqual } from "node:util";

/** These fields only count events. */
const UNCOUNTED = { version: 0, revision: 0 };

/**
 * Gives no events for a decision that leaves the state as it is, so that it is not stored. The
 * comparison is quick, since what an event does not touch stays the same object.
 */
export function unlessUnchanged<State extends object, Event, Refused>(
  state: State,
  evolve: (state: State, event: Event) => State,
  decided: Event[] | Refused,
): Event[] | Refused {
  if (!Array.isArray(decided) || decided.length === 0) return decided;
  const after = decided.reduce(evolve, state);
  return isDeepStrictEqual({ ...state, ...UNCOUNTED }, { ...after, ...UNCOUNTED }) ? [] : decided;
}

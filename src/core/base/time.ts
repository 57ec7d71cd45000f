import { extend } from "./extend.ts";

/** Every event says when it happened, in milliseconds on its game's clock. */
export type Timed<Fact> = Fact & { readonly at: number };

export function stamp<Fact>(facts: readonly Fact[], at: number): Timed<Fact>[] {
  return facts.map((fact) => extend(fact, { at }));
}

/** Adds to a command's own events all that follows from them, until the game is at rest. */
export function withConsequences<State, Event>(
  state: State,
  events: readonly Event[],
  evolve: (state: State, event: Event) => State,
  nextStep: (state: State) => readonly Event[],
): Event[] {
  const all: Event[] = [];
  let current = state;
  let step = events;
  do {
    all.push(...step);
    current = step.reduce(evolve, current);
    step = nextStep(current);
  } while (step.length > 0);
  return all;
}

export function earliest(times: readonly (number | null)[]): number | null {
  const set = times.filter((time) => time !== null);
  return set.length > 0 ? Math.min(...set) : null;
}

export function isDue(deadline: number | null, now: number): boolean {
  return deadline !== null && deadline <= now;
}

export function remainingMs(deadline: number | null, now: number): number | null {
  return deadline === null ? null : Math.max(0, deadline - now);
}

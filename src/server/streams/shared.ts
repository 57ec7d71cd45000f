import type { Failure } from "../../protocol/api.ts";
import type { Services } from "../services.ts";
import { CommitLoop, type Step } from "./commit-loop.ts";
import { Recent } from "./recent.ts";

/** A command here is the decision itself, so that it can bring its own context. */
type Decide<State, Event> = (state: State) => Step<Event>;

/**
 * Streams that no process owns. Each catches up with the store before it decides, and decides
 * again if another process was quicker. What is kept in memory only saves reading.
 */
export class SharedStreams<State extends object, Event extends object> {
  readonly #loops: Recent<CommitLoop<State, Decide<State, Event>, Event>>;
  readonly #blank: State;
  readonly #evolve: (state: State, event: Event) => State;
  readonly #services: Services;

  constructor(
    blank: State,
    evolve: (state: State, event: Event) => State,
    kept: number,
    services: Services,
  ) {
    this.#loops = new Recent(kept);
    this.#blank = blank;
    this.#evolve = evolve;
    this.#services = services;
  }

  /** The state is as it is on disk after the command. */
  async submit(
    key: string,
    decide: Decide<State, Event>,
  ): Promise<{ state: State; failure: Failure | null }> {
    const loop = this.#loops.use(key, () => {
      const stream = {
        sharedFrom: this.#blank,
        evolve: this.#evolve,
        decide: async (state: State, command: Decide<State, Event>) => command(state),
        onHalted: () => this.#loops.forget(key),
      };
      return new CommitLoop(key, { state: this.#blank, sequence: 0 }, stream, this.#services);
    });
    const failure = await loop.submit(decide);
    return { state: loop.head.state, failure };
  }

  /** Straight from the store, for a reader who goes through many and must not push out those in use. */
  async fold(key: string): Promise<State> {
    const commits = await this.#services.store.read(key, 0);
    return commits.flatMap(({ events }) => events as Event[]).reduce(this.#evolve, this.#blank);
  }

  forget(key: string): void {
    this.#loops.forget(key);
  }
}

/** A decision that is either its events or a refusal. */
export function stepOf<Event>(decided: Event[] | Failure): Step<Event> {
  return Array.isArray(decided)
    ? { events: decided, failure: null }
    : { events: [], failure: decided };
}

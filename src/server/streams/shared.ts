import type { Answer, Failure } from "../../protocol/failure.ts";
import { Cache } from "../cache.ts";
import type { Services } from "../services.ts";
import { currentPayer } from "../storage/payer.ts";
import type { Kind } from "../things/journal.ts";
import { CommitLoop, type Head, type Step } from "./commit-loop.ts";
import { unlessUnchanged } from "./unchanged.ts";

/** A command here is the decision itself, so that it can bring its own context. */
type Decide<State, Event> = (state: State) => Step<Event> | Promise<Step<Event>>;

/** For streams whose making and deleting go into the journal. */
interface Journalled<State> {
  readonly kind: Kind;
  isThere(state: State): boolean;
}

/**
 * Streams that no process owns. Each catches up with the store before it decides, and decides
 * again if another process was quicker. What is kept in memory only saves reading.
 */
export class SharedStreams<State extends object, Event extends object> {
  readonly #loops: Cache<CommitLoop<State, Decide<State, Event>, Event>>;
  readonly #blank: State;
  readonly #evolve: (state: State, event: Event) => State;
  readonly #services: Services;
  readonly #thing: Journalled<State> | undefined;

  constructor(
    blank: State,
    evolve: (state: State, event: Event) => State,
    cacheBytes: number,
    services: Services,
    thing?: Journalled<State>,
  ) {
    this.#thing = thing;
    this.#loops = new Cache(cacheBytes);
    this.#blank = blank;
    this.#evolve = evolve;
    this.#services = services;
  }

  /** The state is as it is on disk after the command. */
  async submit(
    key: string,
    decide: Decide<State, Event>,
  ): Promise<Head<State> & { failure: Failure | null }> {
    const loop = await this.#loops.get(key, () => this.#open(key));
    const { bytes } = loop;
    const failure = await loop.submit(decide, currentPayer());
    if (loop.head.sequence === 0) this.#loops.forget(key);
    else if (loop.bytes !== bytes && this.#loops.find(key) === loop) this.#loops.keep(key, loop);
    return { ...loop.head, failure };
  }

  /** For a decision that is its events or a refusal. One that would change nothing is not stored. */
  async change(
    key: string,
    decide: (state: State) => Event[] | Failure | Promise<Event[] | Failure>,
  ): Answer<State> {
    const { state, failure } = await this.submit(key, async (before) =>
      stepOf(unlessUnchanged(before, this.#evolve, await decide(before))),
    );
    return failure ?? state;
  }

  async #open(key: string): Promise<CommitLoop<State, Decide<State, Event>, Event>> {
    const stream = {
      sharedFrom: this.#blank,
      evolve: this.#evolve,
      decide: async (state: State, command: Decide<State, Event>) => command(state),
      onSaved: (_: readonly Event[], before: State): void =>
        this.#noteChange(key, before, loop.head.state),
      onHalted: () => this.#loops.forget(key),
    };
    const loop = new CommitLoop(key, { state: this.#blank, sequence: 0 }, stream, this.#services);
    await loop.catchUp(this.#blank);
    return loop;
  }

  #noteChange(key: string, before: State, after: State): void {
    if (!this.#thing) return;
    const { kind, isThere } = this.#thing;
    if (isThere(before) !== isThere(after))
      this.#services.journal({ what: isThere(after) ? "made" : "deleted", kind, id: key.slice(2) });
  }

  /** The state as it is on disk. Unless that has moved on, it does not wait for the beat. */
  async current(key: string): Promise<State> {
    return (await this.headOf(key)).state;
  }

  async headOf(key: string): Promise<Head<State>> {
    const last = await this.#services.store.lastSequence(key);
    if (last === null) return { state: this.#blank, sequence: 0 };
    const { head } = await this.#loops.get(key, () => this.#open(key));
    if (head.sequence === last + 1) return head;
    const { failure, ...caughtUp } = await this.submit(key, () => stepOf([]));
    if (failure) throw new Error("A stream cannot be read.");
    return caughtUp;
  }

  /**
   * For a reader who goes through many, and must not push out those in use. One who knows the
   * number of the last commit may be served from memory.
   */
  async read(key: string, lastSequence?: number): Promise<State> {
    const head = this.#loops.find(key)?.head;
    if (head && head.sequence - 1 === lastSequence) return head.state;
    const commits = await this.#services.store.read(key, 0);
    return commits.flatMap(({ events }) => events as Event[]).reduce(this.#evolve, this.#blank);
  }

  /**
   * Deletes a stream but for a mark, which keeps its code from being used again. The mark gets a
   * commit of its own, since the first one may share its commit with a name.
   */
  async wipe(key: string, mark: Event): Promise<void> {
    const { failure } = await this.submit(key, () => stepOf([mark]));
    if (failure) throw new Error("The mark of a deletion cannot be stored.");
    await this.#services.store.wipe([key], true);
    this.#loops.forget(key);
  }
}

/** A decision that is either its events or a refusal. */
export function stepOf<Event>(decided: Event[] | Failure): Step<Event> {
  return Array.isArray(decided)
    ? { events: decided, failure: null }
    : { events: [], failure: decided };
}

import { refuse } from "../../core/base/refusal.ts";
import type { Failure } from "../../protocol/failure.ts";
import { BYTES_PER_CHARACTER } from "../cache.ts";
import type { Services } from "../services.ts";
import { type Payer, unpaid } from "../storage/payer.ts";
import { nextBeat } from "./beat.ts";

/** Anything that is stored as events and has one writer, with whatever hangs on its commits. */
export interface Stream<State, Command, Event> {
  /** For a stream that any process may write: its state before any event. */
  readonly sharedFrom?: State;
  evolve(state: State, event: Event): State;
  /**
   * `unsaved` are the events before this command's in the same commit. A refused command may still
   * bring events, such as those of a deadline that has passed.
   */
  decide(state: State, command: Command, unsaved: readonly Event[]): Promise<Step<Event>>;
  /** The events are durable, and their commands not yet answered. */
  onSaved?(events: readonly Event[], before: State): void;
  /** Returns the commands that nobody else would repeat. They go first in the next commit. */
  onNotSaved?(commands: readonly Command[]): Command[];
  onIdle?(): void;
  /** This copy is stale or broken, and takes no more commands. */
  onHalted(): void;
}

export interface Step<Event> {
  readonly events: readonly Event[];
  readonly failure: Failure | null;
}

/** Where a stream stands: its state, and the sequence number that its next commit takes. */
export interface Head<State> {
  readonly state: State;
  readonly sequence: number;
}

interface Job<Command> {
  readonly command: Command;
  readonly payer?: Payer;
  readonly resolve: (failure: Failure | null) => void;
}

/** Decides a stream's commands in order of arrival, commits, and only then answers. */
export class CommitLoop<State, Command, Event extends object> {
  readonly #key: string;
  readonly #stream: Stream<State, Command, Event>;
  readonly #services: Pick<Services, "store" | "log">;
  readonly #queue: Job<Command>[] = [];
  #head: Head<State>;
  #carried: Job<Command>[] = [];
  #characters = 0;
  #payer: Payer | undefined;
  #working = false;
  #closed = false;

  constructor(
    key: string,
    head: Head<State>,
    stream: Stream<State, Command, Event>,
    services: Pick<Services, "store" | "log">,
  ) {
    this.#key = key;
    this.#head = head;
    this.#stream = stream;
    this.#services = services;
  }

  /** As it is on disk. */
  get head(): Head<State> {
    return this.#head;
  }

  /** For a shared stream: about what its state takes, judged by the events that made it. */
  get bytes(): number {
    return BYTES_PER_CHARACTER * this.#characters;
  }

  /** Whoever last changed the stream also pays for what it goes on to do by itself, such as its bots' moves. */
  get payer(): Payer | undefined {
    return this.#payer;
  }

  submit(command: Command, payer?: Payer): Promise<Failure | null> {
    if (this.#closed) return Promise.resolve(refuse("unreachable"));
    return new Promise((resolve) => {
      this.#queue.push({ command, payer, resolve });
      // The loop outlasts this command, and its timers are not this sender's.
      if (!this.#working) unpaid(() => this.#work());
    });
  }

  /** The commands in hand are still finished. */
  close(): void {
    this.#closed = true;
  }

  /** Commands that arrive during a commit share the next one. */
  async #work(): Promise<void> {
    this.#working = true;
    while (this.#queue.length > 0) {
      await nextBeat();
      const jobs = [...this.#carried.splice(0), ...this.#queue.splice(0)];
      try {
        const verdicts = await this.#commit(jobs);
        for (const [index, { resolve }] of jobs.entries()) resolve(verdicts[index] ?? null);
      } catch (error) {
        if (error === FENCED) this.#services.log.warn("the stream is fenced and closes");
        else this.#services.log.error({ err: error }, "the stream failed and closes");
        this.#closed = true;
        for (const { resolve } of [...jobs, ...this.#queue.splice(0)])
          resolve(refuse("unreachable"));
        this.#stream.onHalted();
      }
    }
    this.#working = false;
    if (!this.#closed) this.#stream.onIdle?.();
  }

  /** Takes in what other processes have committed. If the last known commit is gone, it starts afresh. */
  async catchUp(blank: State): Promise<void> {
    const { store } = this.#services;
    let { state, sequence } = this.#head;
    let commits = await store.read(this.#key, sequence - 1);
    if (sequence > 0 && commits.shift()?.sequence !== sequence - 1) {
      [state, sequence, commits] = [blank, 0, await store.read(this.#key, 0)];
      this.#characters = 0;
    }
    for (const commit of commits) {
      state = (commit.events as Event[]).reduce(this.#stream.evolve, state);
      sequence = commit.sequence + 1;
      this.#characters += commit.characters;
    }
    this.#head = { state, sequence };
  }

  async #commit(jobs: readonly Job<Command>[], tries = 1): Promise<(Failure | null)[]> {
    const { sharedFrom } = this.#stream;
    if (sharedFrom) await this.catchUp(sharedFrom);
    const { state: before, sequence } = this.#head;
    const events: Event[] = [];
    const verdicts: (Failure | null)[] = [];
    let state = before;
    // A commit is paid by the sender who has brought most of its events.
    let most = 0;
    for (const { command, payer } of jobs) {
      const step = await this.#stream.decide(state, command, events);
      state = step.events.reduce(this.#stream.evolve, state);
      events.push(...step.events);
      verdicts.push(step.failure);
      if (payer && step.events.length > most) [this.#payer, most] = [payer, step.events.length];
    }
    if (events.length === 0) return verdicts;

    const outcome = await this.#services.store.append(this.#key, sequence, events, this.#payer);
    if (outcome === "taken" && sharedFrom && tries < SHARED_TRIES) {
      await nextBeat();
      return this.#commit(jobs, tries + 1);
    }
    if (outcome === "taken") throw FENCED;
    if (outcome === "failed") {
      const commands = jobs.map(({ command }) => command);
      this.#carried = (this.#stream.onNotSaved?.(commands) ?? []).map((command) => ({
        command,
        resolve() {},
      }));
      return Promise.all(commands.map((command) => this.#withoutSaving(command)));
    }
    this.#head = { state, sequence: sequence + 1 };
    if (sharedFrom) this.#characters += JSON.stringify(events).length;
    this.#stream.onSaved?.(events, before);
    return verdicts;
  }

  /** The retry of a move that is stored needs no commit, and must not be told that it failed. */
  async #withoutSaving(command: Command): Promise<Failure | null> {
    const { events, failure } = await this.#stream.decide(this.#head.state, command, []);
    return failure || events.length > 0 ? refuse("not-saved") : null;
  }
}

const SHARED_TRIES = 20;
const FENCED = new Error("Another writer has the stream.");

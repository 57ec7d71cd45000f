import { isRefusal, refuse } from "../../core/game.ts";
import type { RoomCommand } from "../../core/room/commands.ts";
import { decide, settle } from "../../core/room/decide.ts";
import { evolve } from "../../core/room/evolve.ts";
import { EMPTY_ROOM, type Room, type RoomEvent } from "../../core/room/state.ts";
import type { Failure } from "../../protocol/api.ts";
import { wordsOf } from "../lexicons.ts";
import type { Log } from "../log.ts";
import { secureRandom } from "../secrets.ts";
import type { History, Store } from "../store/store.ts";
import { nextBeat } from "./beat.ts";
import { RoomClock } from "./clock.ts";

interface Surroundings {
  readonly store: Pick<Store, "append">;
  readonly log: Log;
  /** Called once the events are durable, and before their commands are answered. */
  onSaved(events: readonly RoomEvent[], clockWasSetBack: boolean): void;
  /** This copy of the room is stale or broken, and takes no more commands. */
  onHalted(): void;
}

interface Job {
  readonly command: RoomCommand;
  readonly arrivedAt: number;
  readonly resolve: (failure: Failure | null) => void;
}

interface Draft {
  readonly room: Room;
  readonly events: readonly RoomEvent[];
  /** One for each job. */
  readonly verdicts: readonly (Failure | null)[];
}

/** Runs one room: decides its commands in order of arrival, commits, and only then answers. */
export class RoomRunner {
  readonly #code: string;
  readonly #around: Surroundings;
  readonly #clock: RoomClock;
  #room: Room;
  #sequence: number;
  #queue: Job[] = [];
  /** Nobody repeats a disconnection that could not be saved, so it waits here for the next try. */
  #unsaved: Job[] = [];
  #working = false;
  #closed = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(code: string, { events, commits }: History, around: Surroundings) {
    this.#code = code;
    this.#around = around;
    this.#room = events.reduce(evolve, EMPTY_ROOM);
    this.#sequence = commits;
    this.#clock = new RoomClock(events.at(-1)?.at ?? 0);
  }

  /** The state as it is on disk. */
  get room(): Room {
    return this.#room;
  }

  get now(): number {
    return this.#clock.now(this.#room);
  }

  /** Takes the room over. The first commit fences any older copy. */
  start(): void {
    void this.submit({ type: "note-clock" });
    for (const { seat, presence, bot } of this.#room.members) {
      if (presence === "online" && !bot) void this.submit({ type: "disconnect", seat });
    }
  }

  submit(command: RoomCommand): Promise<Failure | null> {
    if (this.#closed) return Promise.resolve(refuse("unreachable"));
    return new Promise((resolve) => {
      this.#queue.push({ command, arrivedAt: this.now, resolve });
      if (!this.#working) void this.#work();
    });
  }

  /** Finishes the commands in hand and saves the clock. */
  async stop(): Promise<void> {
    const noted = this.submit({ type: "note-clock" });
    this.#closed = true;
    await noted;
  }

  /** Commands that arrive during a commit share the next one. */
  async #work(): Promise<void> {
    this.#working = true;
    clearTimeout(this.#timer);
    while (this.#queue.length > 0) {
      await nextBeat();
      const jobs = [...this.#unsaved.splice(0), ...this.#queue.splice(0)];
      try {
        await this.#commit(jobs, await this.#draft(jobs));
      } catch (error) {
        this.#around.log.error({ err: error }, "the room failed and closes");
        this.#halt(jobs);
      }
    }
    this.#working = false;
    if (this.#closed) return;
    const wake = (): void => void this.submit({ type: "note-clock" });
    this.#timer = setTimeout(wake, this.#clock.sleepMs(this.#room));
  }

  async #draft(jobs: readonly Job[]): Promise<Draft> {
    const latest = this.now;
    let now = this.#clock.savedAt;
    let room = this.#room;
    const events: RoomEvent[] = [];
    const verdicts: (Failure | null)[] = [];
    const apply = (more: readonly RoomEvent[]): null => {
      room = more.reduce(evolve, room);
      events.push(...more);
      return null;
    };
    for (const { command, arrivedAt } of jobs) {
      now = Math.max(now, Math.min(arrivedAt, latest));
      const { lexicons } = await wordsOf(room.settings.language);
      const context = { now, lexicons, random: secureRandom };
      apply(settle(room, context));
      try {
        const decision = decide(room, command, context);
        verdicts.push(isRefusal(decision) ? decision : apply(decision));
      } catch (error) {
        this.#around.log.error({ err: error, command: command.type }, "a command failed");
        verdicts.push(refuse("not-saved"));
      }
    }
    return { room, events, verdicts };
  }

  async #commit(jobs: readonly Job[], { room, events, verdicts }: Draft): Promise<void> {
    const last = events.at(-1);
    if (last) {
      const outcome = await this.#around.store.append(this.#code, this.#sequence, events);
      if (outcome === "taken") {
        this.#around.log.warn("the room is fenced and closes");
        return this.#halt(jobs);
      }
      if (outcome === "failed") {
        this.#clock.stop();
        this.#unsaved = jobs.filter(({ command }) => command.type === "disconnect");
        for (const { resolve } of jobs) resolve(refuse("not-saved"));
        return;
      }
      this.#sequence++;
      this.#room = room;
      this.#around.onSaved(events, this.#clock.saved(last.at, room));
    }
    for (const [index, { resolve }] of jobs.entries()) resolve(verdicts[index] ?? null);
  }

  #halt(jobs: readonly Job[]): void {
    this.#closed = true;
    for (const { resolve } of [...jobs, ...this.#queue.splice(0)]) resolve(refuse("unreachable"));
    this.#around.onHalted();
  }
}

import { setTimeout as pause } from "node:timers/promises";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Seat } from "../../core/match/match.ts";
import type { RoomCommand } from "../../core/room/commands.ts";
import { decide, settle } from "../../core/room/decide.ts";
import { evolverOf } from "../../core/room/evolve.ts";
import type { Room, RoomEvent } from "../../core/room/state.ts";
import { isPresent, roomLanguage, runningMatch } from "../../core/room/state.ts";
import type { Pack } from "../../core/words/pack.ts";
import type { Failure } from "../../protocol/failure.ts";
import { listsOf } from "../lexicons.ts";
import { secureRandom } from "../secrets.ts";
import type { Services } from "../services.ts";
import { currentPayer, type Payer } from "../storage/payer.ts";
import { beforeNextBeat } from "../streams/beat.ts";
import type { Step, Stream } from "../streams/commit-loop.ts";
import { CommitLoop } from "../streams/commit-loop.ts";
import { unlessUnchanged } from "../streams/unchanged.ts";
import type { Snapshot } from "./archive.ts";
import { Archive } from "./archive.ts";
import { RoomClock } from "./clock.ts";

interface Listener {
  /** Called once the events are durable, and before their commands are answered. */
  onSaved(events: readonly RoomEvent[], clockWasSetBack: boolean): void;
  onHalted(): void;
}

interface Arrival {
  readonly command: RoomCommand;
  readonly at: number;
}

const START = { gapMs: 8, longestWaitMs: 2500 };
let lastStartAt = -Infinity;

/** Matches that are started together begin a moment apart, so that running ones are not held up. */
async function turnToStart(): Promise<void> {
  const now = performance.now();
  const waitMs = Math.min(START.longestWaitMs, lastStartAt + START.gapMs - now);
  lastStartAt = now + Math.max(0, waitMs);
  if (waitMs > 0) await pause(Math.round(waitMs));
}

/**
 * Nobody repeats the news that a socket has closed. It no longer holds for a player who has come
 * back since: the store has them online still, so their return was taken without a commit.
 */
function stillToSave(arrivals: readonly Arrival[]): Arrival[] {
  const returnedAt = new Map(
    arrivals.flatMap(({ command }, index) =>
      command.type === "connect" ? [[command.seat, index]] : [],
    ),
  );
  return arrivals.filter(({ command }, index) =>
    command.type === "disconnect" || command.type === "cut-off"
      ? index > (returnedAt.get(command.seat) ?? -1)
      : command.type === "screen",
  );
}

/** Runs one room on the commit loop: with its clock, its words and its archive. */
export class RoomRunner {
  readonly services: Services;
  readonly archive: Archive;
  readonly #loop: CommitLoop<Room, Arrival, RoomEvent>;
  readonly #clock: RoomClock;

  #timer: NodeJS.Timeout | undefined;

  static async restore(code: string, services: Services, listener: Listener): Promise<RoomRunner> {
    const archive = new Archive(code, services);
    return new RoomRunner(code, archive, await archive.restore(), services, listener);
  }

  private constructor(
    code: string,
    archive: Archive,
    snapshot: Snapshot,
    services: Services,
    listener: Listener,
  ) {
    this.services = services;
    this.archive = archive;
    this.#clock = new RoomClock(services.games, snapshot.at);
    const stream: Stream<Room, Arrival, RoomEvent> = {
      evolve: evolverOf(services.games),
      decide: (room, arrival, unsaved) => this.#decide(room, arrival, unsaved),
      onSaved: (events, before) => {
        const at = events.at(-1)?.at ?? 0;
        archive.note(before, events, { at, ...this.#loop.head }, this.payer);
        listener.onSaved(events, this.#clock.saved(at, before));
      },
      onNotSaved: (arrivals) => {
        this.#clock.stop();
        return stillToSave(arrivals);
      },
      onIdle: () => {
        const wake = (): void => void this.submit({ type: "note-clock" });
        // Moves that were received before a deadline are submitted before it.
        this.#timer = setTimeout(() => beforeNextBeat(wake), this.#clock.sleepMs(this.room));
      },
      onHalted: listener.onHalted,
    };
    this.#loop = new CommitLoop(code, snapshot, stream, services);
  }

  /** The state as it is on disk. */
  get room(): Room {
    return this.#loop.head.state;
  }

  get payer(): Payer | undefined {
    return this.#loop.payer;
  }

  get now(): number {
    return this.#clock.now(this.room);
  }

  /** Takes the room over. The first commit fences any older copy. */
  start(): void {
    void this.submit({ type: "note-clock" });
    // A rated match that is under way is never unloaded, so here its server has broken off.
    const wasBroken = this.room.duel !== null && runningMatch(this.room) !== null;
    for (const member of this.room.members) {
      const { seat, presence, tokenHash, atScreen } = member;
      if (wasBroken && tokenHash && isPresent(member)) void this.submit({ type: "cut-off", seat });
      if (atScreen) void this.submit({ type: "screen", seat, atScreen: false });
      if (presence === "online" && tokenHash) void this.submit({ type: "disconnect", seat });
    }
  }

  /** A command counts from when it was received, on `performance.now()`. */
  submit(command: RoomCommand, payer?: Payer, receivedAt?: number): Promise<Failure | null> {
    clearTimeout(this.#timer);
    const ageMs = receivedAt === undefined ? 0 : Math.floor(performance.now() - receivedAt);
    return this.#loop.submit({ command, at: this.now - ageMs }, payer);
  }

  /** The entries are on disk before an event names them. */
  async setPack(by: Seat, entries: Pack | null): Promise<Failure | null> {
    const { pack: known } = this.room;
    const isKnown = known && entries && (await this.archive.holdsPack(known, entries));
    if (isKnown && this.room.pack === known)
      return this.submit({ type: "set-pack", pack: known, by }, currentPayer());
    const pack = entries && (await this.archive.addPack(entries));
    if (pack && isRefusal(pack)) return pack;
    const failure = await this.submit({ type: "set-pack", pack, by }, currentPayer());
    if (pack && failure && failure.refused !== "unreachable") this.archive.dropPack(pack.id);
    return failure;
  }

  /** Finishes the commands in hand and saves the clock. */
  async stop(): Promise<void> {
    const noted = this.submit({ type: "note-clock" });
    this.#loop.close();
    await noted;
  }

  async #decide(
    room: Room,
    { command, at }: Arrival,
    unsaved: readonly RoomEvent[],
  ): Promise<Step<RoomEvent>> {
    const { games, log } = this.services;
    if (command.type === "start") await turnToStart();
    const now = Math.max(unsaved.at(-1)?.at ?? this.#clock.savedAt, Math.min(at, this.now));
    const lists = await listsOf(roomLanguage(room));
    const drawsWords = command.type === "start" || runningMatch(room) !== null;
    const pack = room.pack && drawsWords ? await this.archive.entriesOf(room.pack) : {};
    const context = {
      now,
      games,
      lists,
      pack,
      random: secureRandom,
    };
    const due = settle(room, context);
    try {
      const settled = due.reduce(evolverOf(games), room);
      const decided = decide(settled, command, context);
      // A move always changes something, and the server's own notes are stored for their time.
      const isOrder = "by" in command && command.type !== "move";
      const decision = isOrder ? unlessUnchanged(settled, evolverOf(games), decided) : decided;
      if (isRefusal(decision)) return { events: due, failure: decision };
      return { events: [...due, ...decision], failure: null };
    } catch (error) {
      log.error({ err: error, command: command.type }, "a command failed");
      return { events: due, failure: refuse("not-saved") };
    }
  }
}

import type { Room as ColyseusRoom } from "@colyseus/core";
import type { Seat } from "../../core/doedle/match/state.ts";
import { EMPTY_ROOM, type RoomEvent } from "../../core/room/state.ts";
import { type RoomView, viewRoom } from "../../core/room/view.ts";
import type { SharedState } from "../../protocol/shared-state.ts";
import type { Guest } from "./guest.ts";
import type { RoomRunner } from "./runner.ts";
import { writeStandings } from "./standings.ts";

type Channel = ColyseusRoom<{ state: SharedState }>;

/** A patch costs one write for each client, so it gathers the changes of this long. */
const PATCH_MS = 500;

function isGuess(event: RoomEvent): boolean {
  return event.type === "match" && event.event.type === "guessed";
}

/** Everyone who is connected to a room, and all that is sent to them. Only views pass here. */
export class Audience {
  readonly seated = new Map<Seat, Guest>();
  readonly screens = new Set<Guest>();
  readonly #channel: Channel;
  readonly #runner: RoomRunner;
  #lastView = "";
  /** The last view that was sent, less the progress of its match. */
  #lastFrame = "";
  #written = EMPTY_ROOM;
  #patchTimer: NodeJS.Timeout | undefined;

  constructor(channel: Channel, runner: RoomRunner) {
    this.#channel = channel;
    this.#runner = runner;
  }

  /** Colyseus sends a newcomer the standings itself. */
  greet(guest: Guest): void {
    const { room, now } = this.#runner;
    this.#writeStandings();
    guest.sendSeat(room);
    guest.client.send("room", viewRoom(room, now));
  }

  /** Sends what has changed: the standings, then each seat's view, then the room's. */
  publish(events: readonly RoomEvent[], clockWasSetBack: boolean): void {
    const { room } = this.#runner;
    // Seen from a fixed moment, the view differs only if the room itself does.
    const view = events.every(isGuess) ? this.#lastView : JSON.stringify(viewRoom(room, 0));
    if (view !== this.#lastView || clockWasSetBack) {
      this.#lastView = view;
      this.#patch();
      for (const guest of this.seated.values()) guest.sendSeat(room);
      this.#broadcast(viewRoom(room, this.#runner.now));
      return;
    }
    this.#patchTimer ??= setTimeout(() => this.#patch(), PATCH_MS);
    for (const { seat, boards } of room.match?.players ?? []) {
      const guest = this.seated.get(seat);
      // Someone who is waiting for a reply gets their view with it.
      if (guest && guest.asking === 0 && !guest.hasSeen(boards)) guest.sendSeat(room);
    }
  }

  #broadcast(view: RoomView): void {
    const frame = JSON.stringify({ ...view, match: view.match?.rules });
    if (view.match && frame === this.#lastFrame) {
      const { rules: _, ...progress } = view.match;
      this.#channel.broadcast("progress", progress);
    } else {
      this.#lastFrame = frame;
      this.#channel.broadcast("room", view);
    }
  }

  #patch(): void {
    this.stop();
    this.#writeStandings();
    this.#channel.broadcastPatch();
  }

  #writeStandings(): void {
    writeStandings(this.#channel.state, this.#runner.room, this.#written);
    this.#written = this.#runner.room;
  }

  stop(): void {
    clearTimeout(this.#patchTimer);
    this.#patchTimer = undefined;
  }
}

import { nextDeadline as nextMatchDeadline } from "../../core/doedle/match/flow.ts";
import { earliest } from "../../core/game.ts";
import { nextDeadline } from "../../core/room/decide.ts";
import { type Room, runningMatch } from "../../core/room/state.ts";

/** While a match's clock runs, a silence this long is noted. A crash gives that much time back. */
const NOTE_MS = 2000;
const NOTE_STEP_MS = 100;
/** A longer silence means that the process or the store stood still. */
const STALL_MS = NOTE_MS + 1500;
/** An open room shows that it is in use, so that it is not deleted as old. */
const IDLE_NOTE_MS = 6 * 3600_000;
const RETRY_MS = 500;

function isTicking(room: Room): boolean {
  const match = runningMatch(room);
  return match !== null && room.pausedAt === null && nextMatchDeadline(match) !== null;
}

/** Room time, which moves only as long as the room can save what happens in it. */
export class RoomClock {
  #savedAt: number;
  #origin = 0;
  #stopped = false;
  #wasSetBack = false;

  constructor(savedAt: number) {
    this.#savedAt = savedAt;
    this.#setBack();
  }

  /** The time of the last event that is on disk. */
  get savedAt(): number {
    return this.#savedAt;
  }

  now(room: Room): number {
    const now = Math.floor(performance.now()) - this.#origin;
    if (!this.#stopped && !(now - this.#savedAt > STALL_MS && isTicking(room))) return now;
    this.#setBack();
    return this.#savedAt;
  }

  #setBack(): void {
    this.#origin = Math.floor(performance.now()) - this.#savedAt;
    this.#wasSetBack = true;
  }

  /** Returns whether the clock was set back since the last save, so that clients must be told. */
  saved(at: number, room: Room): boolean {
    this.#savedAt = at;
    this.now(room);
    const wasSetBack = this.#wasSetBack;
    this.#stopped = false;
    this.#wasSetBack = false;
    return wasSetBack;
  }

  /** Stands at the last saved event until the next save. */
  stop(): void {
    this.#stopped = true;
  }

  /** How long the room may sleep before it has something to settle or to note. */
  sleepMs(room: Room): number {
    if (this.#stopped) return RETRY_MS;
    const match = room.pausedAt === null ? runningMatch(room) : null;
    const opensAt = match ? match.opensAt + room.matchOrigin : -Infinity;
    const now = this.now(room);
    // The count-in's end is noted, so that a crash does not put a word in play back into it.
    const dueAt = earliest([nextDeadline(room), opensAt > this.#savedAt ? opensAt : null]);
    const noteAt = this.#savedAt + (isTicking(room) ? NOTE_MS : IDLE_NOTE_MS);
    // Node keeps timers of one length in one list, which is far cheaper than a list for each.
    const noteMs = Math.ceil((noteAt - now) / NOTE_STEP_MS) * NOTE_STEP_MS;
    // A timer may fire a millisecond early.
    return Math.max(0, Math.min(noteMs, (dueAt ?? Infinity) + 1 - now));
  }
}

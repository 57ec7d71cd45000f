import { earliest } from "../../core/base/time.ts";
import { gameOf } from "../../core/game/game.ts";
import { matchDeadline } from "../../core/match/flow.ts";
import type { MatchForms } from "../../core/match/form.ts";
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

/** Room time, which moves only as long as the room can save what happens in it. */
export class RoomClock {
  readonly #games: MatchForms;
  #savedAt: number;
  #origin: number;
  #stopped = false;
  /** On `performance.now()`. It is a fixed moment, so that commands which are refused meanwhile cannot put it off. */
  #retryAt = 0;
  #isNew = true;

  constructor(games: MatchForms, savedAt: number) {
    this.#games = games;
    this.#savedAt = savedAt;
    this.#origin = Math.floor(performance.now()) - savedAt;
  }

  /** The time of the last event that is on disk. */
  get savedAt(): number {
    return this.#savedAt;
  }

  now(room: Room): number {
    return this.#standsStill(room) ? this.#savedAt : this.#elapsed;
  }

  get #elapsed(): number {
    return Math.floor(performance.now()) - this.#origin;
  }

  #isTicking(room: Room): boolean {
    const { match, pausedAt } = room;
    if (!match || pausedAt !== null) return false;
    return matchDeadline(gameOf(this.#games, match.game), match) !== null;
  }

  #standsStill(room: Room): boolean {
    return this.#stopped || (this.#elapsed - this.#savedAt > STALL_MS && this.#isTicking(room));
  }

  /** Returns whether the clock goes on from an earlier time, so that clients must be told. */
  saved(at: number, before: Room): boolean {
    this.#savedAt = at;
    const setBack = this.#standsStill(before) || this.#isNew;
    if (setBack) this.#origin = Math.floor(performance.now()) - at;
    this.#stopped = false;
    this.#isNew = false;
    return setBack;
  }

  /** Stands at the last saved event until the next save. */
  stop(): void {
    this.#stopped = true;
    this.#retryAt = performance.now() + RETRY_MS;
  }

  /** How long the room may sleep before it has something to settle or to note. */
  sleepMs(room: Room): number {
    if (this.#standsStill(room)) return Math.max(0, this.#retryAt - performance.now());
    const match = room.pausedAt === null ? runningMatch(room) : null;
    const opensAt = match ? match.opensAt + room.matchOrigin : -Infinity;
    const now = this.now(room);
    // The count-in's end is noted, so that a crash does not put a word in play back into it.
    const dueAt = earliest([
      nextDeadline(this.#games, room),
      opensAt > this.#savedAt ? opensAt : null,
    ]);
    const noteAt = this.#savedAt + (this.#isTicking(room) ? NOTE_MS : IDLE_NOTE_MS);
    // Node keeps timers of one length in one list, which is far cheaper than a list for each.
    const noteMs = Math.ceil((noteAt - now) / NOTE_STEP_MS) * NOTE_STEP_MS;
    // A timer may fire a millisecond early.
    return Math.max(0, Math.min(noteMs, (dueAt ?? Infinity) + 1 - now));
  }
}

import { GATHER_MS } from "../limits.ts";

/** Rooms that are due within this long of each other are served in one go, with warm caches. */
const STEP_MS = 30;
/** With news waiting in this many rooms, writing it has become the process's largest cost. */
const BUSY_ROOMS = 100;

type Send = () => void;

/** Calls each `send` once, a fixed time after it was first asked for. */
class Gathering {
  /** Each with the time at which it is due, and so in that order. */
  readonly waiting = new Map<Send, number>();
  readonly #ms: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(ms: number) {
    this.#ms = ms;
  }

  add(send: Send): void {
    if (!this.waiting.has(send)) this.waiting.set(send, performance.now() + this.#ms);
    this.#timer ??= setTimeout(() => this.#serve(), this.#ms);
  }

  #serve(): void {
    const now = performance.now();
    const due: Send[] = [];
    this.#timer = undefined;
    for (const [send, dueAt] of this.waiting) {
      if (dueAt - now >= STEP_MS / 2) {
        this.#timer = setTimeout(() => this.#serve(), Math.max(STEP_MS, Math.round(dueAt - now)));
        break;
      }
      due.push(send);
    }
    for (const send of due) stopGathering(send);
    for (const send of due) send();
  }
}

const soon = new Gathering(GATHER_MS.points);
const later = new Gathering(GATHER_MS.progressWhenBusy);

/** In a busy process, mere progress waits longer, unless it can go along with other news. */
export function gather(send: Send, news: "points" | "progress"): void {
  const isBusy = soon.waiting.size + later.waiting.size >= BUSY_ROOMS;
  (news === "progress" && isBusy ? later : soon).add(send);
}

export function stopGathering(send: Send): void {
  soon.waiting.delete(send);
  later.waiting.delete(send);
}

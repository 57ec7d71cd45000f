/** The silence that leads to a ping. */
export const QUIET_MS = { awaiting: 2000, match: 4000, lobby: 45_000 } as const;
const ANSWER_MS = 2500;

export interface Heartbeat {
  /** Something arrived, so the connection lives. */
  heard(): void;
  /** An answer is due soon, whatever the pace was. */
  expect(): void;
  stop(): void;
}

/** A socket whose peer has frozen or vanished never closes by itself, so silence is questioned. */
export function startHeartbeat(
  quietMs: () => number,
  ping: () => void,
  dead: () => void,
): Heartbeat {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let timerAt = Infinity;
  let dueAt = Infinity;
  let asked = false;

  /** Messages keep putting the deadline off, so the timer is moved only to make it earlier. */
  function waitUntil(at: number): void {
    dueAt = at;
    if (timerAt <= at) return;
    clearTimeout(timer);
    timerAt = at;
    timer = setTimeout(wake, Math.max(0, at - performance.now()));
  }

  function wake(): void {
    timerAt = Infinity;
    if (performance.now() < dueAt) waitUntil(dueAt);
    else if (asked) dead();
    else {
      asked = true;
      waitUntil(performance.now() + ANSWER_MS);
      ping();
    }
  }

  return {
    heard() {
      asked = false;
      waitUntil(performance.now() + quietMs());
    },
    expect() {
      if (!asked) waitUntil(Math.min(dueAt, performance.now() + QUIET_MS.awaiting));
    },
    stop: () => clearTimeout(timer),
  };
}

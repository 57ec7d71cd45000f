/** The silence that leads to a ping. */
export const QUIET_MS = { awaiting: 2000, match: 3000, lobby: 30_000 } as const;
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
  let asked = false;

  function wait(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function ask(): void {
    asked = true;
    ping();
    wait(ANSWER_MS, dead);
  }

  return {
    heard() {
      asked = false;
      wait(quietMs(), ask);
    },
    expect() {
      if (!asked) wait(QUIET_MS.awaiting, ask);
    },
    stop: () => clearTimeout(timer),
  };
}

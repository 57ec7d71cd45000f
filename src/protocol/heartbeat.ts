const QUIET_MS = { busy: 2000, idle: 30_000 };
const ANSWER_MS = 3000;

export interface Heartbeat {
  /** Something arrived, so the connection lives. */
  heard(): void;
  /** An answer is due soon, whatever the pace was. */
  expect(): void;
  stop(): void;
}

/** A socket whose peer has frozen or vanished never closes by itself, so silence is questioned. */
export function startHeartbeat(
  isBusy: () => boolean,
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
      wait(isBusy() ? QUIET_MS.busy : QUIET_MS.idle, ask);
    },
    expect() {
      if (!asked) wait(QUIET_MS.busy, ask);
    },
    stop: () => clearTimeout(timer),
  };
}

import { useEffect } from "preact/hooks";

/** Nobody touches the projector's computer during a match, so it would otherwise go dark. */
export function useAwakeScreen(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The lock is missing on plain HTTP, and is refused or dropped while the tab is hidden.
    const request = (): void => {
      lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    addEventListener("visibilitychange", request);
    return () => {
      removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

import { useEffect } from "preact/hooks";

/** This is shorter than any display waits before it sleeps. */
const RETRY_MS = 10_000;

/**
 * Plain HTTP has no wake lock, but browsers keep the screen on while a large video plays. This one
 * is a blank canvas that nobody can see.
 */
function playBlankVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.className = "keep-awake";
  video.setAttribute("aria-hidden", "true");
  const pen = canvas.getContext("2d");
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  const timer = setInterval(() => {
    pen?.clearRect(0, 0, 1, 1);
    pen?.fillRect(0, 0, 1, 1);
    video.play().catch(() => undefined);
  }, 1000);
  return () => {
    clearInterval(timer);
    video.remove();
  };
}

/**
 * Safari refuses the lock until a click or a key press, and every browser drops it while the tab is
 * hidden or the battery is low. So it is asked for again whenever it is not held.
 */
function holdWakeLock(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: WakeLockSentinel | undefined;
  const request = async (): Promise<void> => {
    if (lock && !lock.released) return;
    const granted = await navigator.wakeLock.request().catch(() => undefined);
    // Another request may have been granted meanwhile, or the screen may have been left.
    if (signal.aborted || (lock && !lock.released)) await granted?.release();
    else lock = granted;
  };
  void request();
  for (const event of ["click", "keydown", "visibilitychange"]) {
    addEventListener(event, request, { capture: true, signal });
  }
  const timer = setInterval(request, RETRY_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
    void lock?.release();
  };
}

/** Nobody touches the projector's computer during a match, so it would otherwise go dark. */
export function useAwakeScreen(): void {
  useEffect(() => (navigator.wakeLock ? holdWakeLock() : playBlankVideo()), []);
}

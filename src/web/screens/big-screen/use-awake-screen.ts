import { useEffect } from "preact/hooks";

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

/** Nobody touches the projector's computer during a match, so it would otherwise go dark. */
export function useAwakeScreen(): void {
  useEffect(() => {
    if (!navigator.wakeLock) return playBlankVideo();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The lock is refused or dropped while the tab is hidden.
    const request = (): void => {
      lock = navigator.wakeLock.request().catch(() => undefined);
    };
    request();
    addEventListener("visibilitychange", request);
    return () => {
      removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

import { useLayoutEffect, useState } from "preact/hooks";
import { allowsMotion } from "../../../ui/motion.ts";

export const SPEEDS = [1, 4, 16] as const;

/** A hidden tab draws no frames. On its return the replay goes on from where it stood. */
const LONGEST_FRAME_MS = 250;

export interface Playback {
  readonly time: number;
  readonly playing: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  /** Goes to a time and stays there. */
  seek(time: number): void;
  /** Pauses or plays; from the start, if the end was reached. */
  toggle(): void;
}

export function usePlayback(durationMs: number): Playback {
  const [time, setTime] = useState(0);
  const [speed, setSpeed] = useState<number>(SPEEDS[1]);
  const [running, setRunning] = useState(allowsMotion);
  const playing = running && time < durationMs;

  useLayoutEffect(() => {
    if (!playing) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const passed = Math.min(LONGEST_FRAME_MS, now - (last ?? now));
      last = now;
      setTime((before) => Math.min(durationMs, before + passed * speed));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed]);

  return {
    time,
    playing,
    speed,
    setSpeed,
    seek(to) {
      setRunning(false);
      setTime(Math.min(durationMs, to));
    },
    toggle() {
      if (time >= durationMs) setTime(0);
      setRunning(!playing);
    },
  };
}

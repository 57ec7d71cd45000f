import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { wheelText } from "../../../locales/wheel.ts";
import { Disc, SEGMENT_DEGREES } from "./Disc.tsx";
import "./spinner.css";

export const SPIN_MS = 2000;
const TURNS_PER_SPIN = 3;

interface SpinnerProps {
  /** How many spins there have been, and the segment of the last. */
  spins: number;
  segment: number;
  spinning: boolean;
  ready: boolean;
  /** Absent on a screen that only shows the wheel. */
  onPress?: () => void;
}

export function Spinner({ spins, segment, spinning, ready, onPress }: SpinnerProps): JSX.Element {
  // It rests a little off centre, as a real wheel does, but well inside the segment.
  const offCentre = Math.sin(spins * 2.4) * SEGMENT_DEGREES * 0.25;
  const degrees = spins * TURNS_PER_SPIN * 360 - segment * SEGMENT_DEGREES + offCentre;
  const disc = useMemo(() => <Disc />, []);
  return (
    <div class="spinner-box">
      <div class={spinning ? "spinner spinning" : "spinner"} style={{ "--spin": `${SPIN_MS}ms` }}>
        <div class="disc" style={{ rotate: `${degrees}deg` }}>
          {disc}
        </div>
        <svg class="pointer" viewBox="0 0 20 24" aria-hidden="true">
          <path d="M10 23 3.5 11a7 7 0 1 1 13 0z" />
        </svg>
        {onPress ? (
          <button
            type="button"
            class="hub display"
            style={{ "--signs": wheelText().spin.length }}
            aria-disabled={ready ? undefined : "true"}
            onClick={onPress}
          >
            {wheelText().spin}
          </button>
        ) : (
          <div class="hub" />
        )}
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { formatClock } from "../locales/format.ts";
import { boardText } from "../locales/play.ts";
import { announce } from "./announce.tsx";
import { cue } from "./cues.ts";
import { Icon } from "./Icon.tsx";
import { useChange } from "./use-change.ts";
import { useSeconds } from "./use-seconds.ts";
import "./status.css";

const ANNOUNCED_SECONDS = [10, 30, 60];
const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

/**
 * `read` gives the milliseconds left now, so a tab that slept is right again at once. A `quiet`
 * clock starts over every few seconds, and so speaks up only at its very end.
 */
export function Countdown({ read, quiet }: { read: () => number; quiet?: boolean }): JSX.Element {
  const text = boardText();
  const seconds = useSeconds(read);
  useChange(seconds, (before) => {
    if (seconds === 0 || seconds > before) return;
    if (!quiet && ANNOUNCED_SECONDS.some((mark) => seconds <= mark && mark < before)) {
      announce(text.secondsLeft(seconds));
    }
    if (seconds <= TICKING_SECONDS) cue("tick");
  });
  return (
    <span
      class={seconds <= (quiet ? TICKING_SECONDS : URGENT_SECONDS) ? "pill urgent" : "pill"}
      role="timer"
      aria-label={text.timeLeft}
    >
      <Icon name="clock" />
      <span class="pill-time" data-testid="countdown">
        {formatClock(seconds * 1000)}
      </span>
    </span>
  );
}

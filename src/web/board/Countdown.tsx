import type { JSX } from "preact";
import { boardText } from "../i18n/board.ts";
import { formatClock } from "../i18n/text.ts";
import { announce } from "../ui/announce.tsx";
import { cue } from "../ui/cues.ts";
import { Icon } from "../ui/Icon.tsx";
import { useChange } from "../ui/use-change.ts";
import { useSeconds } from "../ui/use-seconds.ts";
import "../ui/status.css";

const ANNOUNCED_SECONDS = [10, 30, 60];
const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

/** `read` gives the milliseconds left now, so a tab that slept is right again at once. */
export function Countdown({ read }: { read: () => number }): JSX.Element {
  const text = boardText();
  const seconds = useSeconds(read);
  useChange(seconds, (before) => {
    if (seconds === 0 || seconds > before) return;
    if (ANNOUNCED_SECONDS.some((mark) => seconds <= mark && mark < before)) {
      announce(text.secondsLeft(seconds));
    }
    if (seconds <= TICKING_SECONDS) cue("tick");
  });
  return (
    <span
      class={seconds <= URGENT_SECONDS ? "pill urgent" : "pill"}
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

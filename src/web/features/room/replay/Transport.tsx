import type { JSX } from "preact";
import { formatClock, isolate } from "../../../locales/format.ts";
import { matchText, replayText } from "../../../locales/room.ts";
import { LeadChart } from "../../../match/replay/LeadChart.tsx";
import { leadersAt, type Timeline } from "../../../match/replay/timeline.ts";
import { nameInWords } from "../../../match/room/Name.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { type Playback, SPEEDS } from "./use-playback.ts";
import "./transport.css";

const SLIDER_STEPS = 200;

interface TransportProps {
  timeline: Timeline;
  playback: Playback;
  /** The times that the arrows go to. */
  steps: readonly number[];
}

/** Who is ahead, in words. */
export function describeLead(timeline: Timeline, time: number): string {
  const text = replayText();
  const over = time >= timeline.replay.durationMs;
  const [leader, ...level] = leadersAt(timeline, time);
  if (!leader) return over ? matchText().nobodyWon : text.noLead;
  if (level.length > 0) return (over ? text.shareWin : text.shareLead)(level.length + 1);
  return (over ? text.wins : text.leads)(isolate(nameInWords(leader)));
}

export function Transport({ timeline, playback, steps }: TransportProps): JSX.Element {
  const text = replayText();
  const { durationMs } = timeline.replay;
  const { time, playing, seek } = playback;
  const share = durationMs > 0 ? time / durationMs : 1;
  const lead = describeLead(timeline, time);
  const clock = [formatClock(time), formatClock(durationMs)] as const;
  return (
    <section class="replay-transport card" aria-label={text.controls}>
      <p class="replay-lead" data-testid="replay-lead">
        {lead}
      </p>
      <p class="replay-clock display">{clock.join(" / ")}</p>
      <div class="replay-scrubber">
        <LeadChart timeline={timeline} />
        <div class="replay-playhead" style={{ translate: `${100 * share}%` }} />
        <input
          type="range"
          max={SLIDER_STEPS}
          // The last step is kept for the very end, so that the End key always gets there.
          value={Math.min(Math.round(share * SLIDER_STEPS), SLIDER_STEPS - Number(share < 1))}
          aria-label={text.timeline}
          aria-valuetext={playing ? text.playing : `${text.timeOf(...clock)}. ${lead}`}
          onInput={({ currentTarget }) =>
            seek((currentTarget.valueAsNumber / SLIDER_STEPS) * durationMs)
          }
        />
      </div>
      <div class="replay-buttons" data-repeats>
        <IconButton
          icon="back"
          label={text.previous}
          onClick={() => seek(steps.findLast((at) => at < time) ?? 0)}
        />
        <button
          type="button"
          class="button primary"
          aria-label={playing ? text.pause : text.play}
          onClick={playback.toggle}
        >
          {playing ? (
            <Icon name="pause" path="M8 5v14M16 5v14" />
          ) : (
            <Icon name="play" path="M8 5v14l11-7z" />
          )}
        </button>
        <IconButton
          icon="back"
          label={text.next}
          onClick={() => seek(steps.find((at) => at > time) ?? durationMs)}
        />
      </div>
      <Choice
        label={text.speed}
        value={playback.speed}
        options={SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChange={playback.setSpeed}
      />
    </section>
  );
}

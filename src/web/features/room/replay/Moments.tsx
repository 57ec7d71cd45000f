import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatClock } from "../../../locales/format.ts";
import { matchText, replayText } from "../../../locales/room.ts";
import { leadChanges, type Timeline } from "../../../match/replay/timeline.ts";
import { Name } from "../../../match/room/Name.tsx";
import { describeLead } from "./Transport.tsx";

interface MomentsProps {
  timeline: Timeline;
  onSeek: (time: number) => void;
}

/** The chart of the lead as a list. Each line leads to its moment. */
export function Moments({ timeline, onSeek }: MomentsProps): JSX.Element {
  const text = replayText();
  const { replay } = timeline;
  const { suddenDeathAt } = replay;
  const changes = useMemo(() => leadChanges(timeline), [timeline]);
  const moment = (at: number, what: JSX.Element | string): JSX.Element => (
    <li>
      <button type="button" onClick={() => onSeek(at)}>
        <b class="display">{formatClock(at)}</b> <span>{what}</span>
      </button>
    </li>
  );
  return (
    <section class="replay-moments card">
      <h2>{text.moments}</h2>
      <ol>
        {changes.map(({ at, leader }) =>
          moment(
            at,
            <>
              <Name of={leader} /> {text.takesLead}
            </>,
          ),
        )}
        {suddenDeathAt !== null && moment(suddenDeathAt, matchText().suddenDeath)}
        {moment(replay.durationMs, describeLead(timeline, replay.durationMs))}
      </ol>
    </section>
  );
}

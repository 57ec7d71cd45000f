import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { matchText } from "../../locales/room.ts";
import type { Racer, Timeline } from "./timeline.ts";
import "./lead-chart.css";

/** The first few players have a colour each; the rest share one faint line. */
const COLOURED_LINES = 5;

/** Lines on the same score lie side by side, this many hundredths of the height apart. */
const LINE_GAP = 3.5;

/** Each player's points over the match, as steps. The slider over it tells the same in words. */
export function LeadChart({ timeline }: { timeline: Timeline }): JSX.Element {
  const { racers: tracks, replay } = timeline;
  const { suddenDeathAt } = replay;
  const percent = (at: number): number => Math.min(100, (100 * at) / (replay.durationMs || 1));
  const { most, lines, others } = useMemo(() => {
    const most = Math.max(
      1,
      ...tracks.map(({ scores }) => Math.max(...scores.map(({ points }) => points))),
    );
    const spread = LINE_GAP * (Math.min(COLOURED_LINES, tracks.length) - 1);
    const pathOf = ({ scores }: Racer, offset: number): string => {
      const y = (score: number): number => offset + (100 - spread) * (1 - score / most);
      const steps = scores.map(({ at, points }) => `H${percent(at)}V${y(points)}`);
      return `M0 ${y(0)}${steps.join("")}H100`;
    };
    return {
      most,
      lines: tracks.slice(0, COLOURED_LINES).map((track, line) => pathOf(track, line * LINE_GAP)),
      others: tracks.slice(COLOURED_LINES).map((track) => pathOf(track, spread / 2)),
    };
  }, [timeline]);

  return (
    <div class="replay-chart" aria-hidden="true">
      {suddenDeathAt !== null && (
        <div class="replay-finale" style={{ left: `${percent(suddenDeathAt)}%` }}>
          <span>{matchText().suddenDeath}</span>
        </div>
      )}
      <span class="replay-scale display">★ {most}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="replay-others" d={others.join("")} />
        {lines.map((path, line) => <path key={line} data-line={line} d={path} />).reverse()}
      </svg>
    </div>
  );
}

/** The chart's key: a piece of a player's line, if they have one of their own. */
export function LineSample({ line }: { line: number }): JSX.Element | null {
  if (line >= COLOURED_LINES) return null;
  return (
    <svg class="replay-sample" viewBox="0 0 100 4" preserveAspectRatio="none" aria-hidden="true">
      <path data-line={line} d="M0 2H100" />
    </svg>
  );
}

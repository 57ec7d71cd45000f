import type { JSX } from "preact";
import { type CalendarDate, startOfMonth } from "../../../core/base/dates.ts";
import { mean } from "../../../core/base/sums.ts";
import { scoringFor } from "../../games/describe.ts";
import { formatDate } from "../../locales/dates.ts";
import { formatAverage, formatNumber } from "../../locales/format.ts";
import { statsText } from "../../locales/results.ts";
import { Calendar } from "../../ui/Calendar.tsx";
import { TrendLine } from "../../ui/TrendLine.tsx";
import { useToday } from "../../ui/use-today.ts";
import type { Kind } from "./figures.ts";
import "./charts.css";

export function Histogram(props: { kind: Kind; counts: readonly number[] }): JSX.Element {
  const { counts, kind } = props;
  const { texts, isHighBest } = scoringFor(kind.game, kind.inMatch);
  const { histogram: title, rest } = texts();
  const most = Math.max(1, ...counts);
  const labelOf = (index: number): string => {
    if (index === 0) return rest;
    return isHighBest && index === counts.length - 1 ? `${index}+` : String(index);
  };
  // The best result comes first and the misses last.
  const order = [...counts.keys()].slice(1);
  if (isHighBest) order.reverse();
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <table class="histogram" aria-label={title}>
        <tbody>
          {[...order, 0].map((index) => (
            <tr key={index}>
              <th scope="row">{labelOf(index)}</th>
              <td>
                <span
                  class={index === 0 ? "missed" : ""}
                  style={{ "--share": (counts[index] ?? 0) / most }}
                />
                {formatNumber(counts[index] ?? 0)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Trend({ kind, values }: { kind: Kind; values: readonly number[] }): JSX.Element {
  const text = statsText();
  const half = Math.floor(values.length / 2);
  const average = (part: readonly number[]): string => formatAverage(mean(part));
  return (
    <section class="card stack">
      <div>
        <h2>{text.trend}</h2>
        <p class="muted">
          {values.length > 1
            ? scoringFor(kind.game, kind.inMatch).texts().trend
            : text.trendTooShort}
        </p>
      </div>
      {values.length > 1 && <TrendLine values={values} />}
      {half > 1 && (
        <p>{text.averages(half, average(values.slice(-half)), average(values.slice(0, -half)))}</p>
      )}
    </section>
  );
}

const MOST_DOTS = 4;

export function Activity({ perDay }: { perDay: ReadonlyMap<CalendarDate, number> }): JSX.Element {
  const text = statsText();
  const today = useToday();
  const [first = today] = [...perDay.keys(), today].sort();
  const day = (date: CalendarDate, number: number): JSX.Element => {
    const count = perDay.get(date) ?? 0;
    const label = `${formatDate(date, "full")}: ${text.gamesCount(count)}`;
    return (
      <span
        class={count ? "calendar-day active" : "calendar-day"}
        role="img"
        aria-label={label}
        title={label}
      >
        {number}
        {count > 0 && <i style={{ "--dots": Math.min(count, MOST_DOTS) }} />}
      </span>
    );
  };
  return (
    <section class="activity card">
      <h2>{text.calendar}</h2>
      <Calendar first={startOfMonth(first)} today={today} day={day} />
    </section>
  );
}

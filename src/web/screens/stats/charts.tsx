import type { JSX } from "preact";
import { type CalendarDate, startOfMonth } from "../../../core/daily/dates.ts";
import { mean } from "../../../core/engine/sums.ts";
import type { Kind } from "../../kit/records/outcome.ts";
import { formatAverage, formatDate, formatNumber } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { statsText } from "../../locales/results.ts";
import { Calendar } from "../../ui/Calendar.tsx";
import { useToday } from "../../ui/use-today.ts";
import "./charts.css";

export function Histogram(props: { kind: Kind; counts: readonly number[] }): JSX.Element {
  const text = statsText();
  const { counts } = props;
  const wheel = props.kind === "wheel";
  const byPlace = props.kind === "wheel-match";
  const title = byPlace ? text.places : wheel ? text.livesLeft : text.guesses;
  const most = Math.max(1, ...counts);
  const labelOf = (index: number): string => {
    if (index === 0) return byPlace ? text.lower : wheel ? dailyText().states.lost : text.missed;
    return wheel && index === counts.length - 1 ? `${index}+` : String(index);
  };
  // The best result comes first and the misses last.
  const order = [...counts.keys()].slice(1);
  if (wheel) order.reverse();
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

export function TrendLine({ values }: { values: readonly number[] }): JSX.Element {
  const low = Math.floor(Math.min(...values));
  const high = Math.max(low + 1, Math.ceil(Math.max(...values)));
  const points = values.map((value, index) => ({
    x: `${(100 * index) / (values.length - 1)}%`,
    y: `${(100 * (high - value)) / (high - low)}%`,
  }));
  return (
    <div class="trend" role="img" aria-label={values.map(formatAverage).join("; ")}>
      <span>{formatNumber(high)}</span>
      <svg aria-hidden="true">
        {points.slice(1).map(({ x, y }, index) => (
          <line key={x} x1={points[index]?.x} y1={points[index]?.y} x2={x} y2={y} />
        ))}
        {points.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r="5" />
        ))}
      </svg>
      <span>{formatNumber(low)}</span>
    </div>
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
            ? text.trendOf[kind === "wheel-match" ? "wheel" : kind]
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

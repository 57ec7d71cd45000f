import type { JSX } from "preact";
import { formatAverage } from "../locales/format.ts";
import "./trend-line.css";

/** Without a range, it spans just that of the values. */
export function TrendLine({
  values,
  range = values,
  format = formatAverage,
}: {
  values: readonly number[];
  range?: readonly number[];
  format?: (value: number) => string;
}): JSX.Element {
  const low = Math.floor(Math.min(...range));
  const high = Math.max(low + 1, Math.ceil(Math.max(...range)));
  const points = values.map((value, index) => ({
    x: `${(100 * index) / (values.length - 1)}%`,
    y: `${(100 * (high - value)) / (high - low)}%`,
  }));
  return (
    <div class="trend" role="img" aria-label={values.map((value) => format(value)).join("; ")}>
      <span>{format(high)}</span>
      <svg aria-hidden="true">
        {points.slice(1).map(({ x, y }, index) => (
          <line key={x} x1={points[index]?.x} y1={points[index]?.y} x2={x} y2={y} />
        ))}
        {points.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r="5" />
        ))}
      </svg>
      <span>{format(low)}</span>
    </div>
  );
}

import type { JSX } from "preact";
import "./bar-chart.css";

interface Bar {
  readonly size: number;
  readonly above?: string;
  readonly below?: string;
  readonly good?: boolean;
}

interface BarChartProps {
  title: string;
  /** The values, for a screen reader. */
  inWords: string;
  bars: readonly Bar[];
}

export function BarChart({ title, inWords, bars }: BarChartProps): JSX.Element {
  const tallest = Math.max(1, ...bars.map(({ size }) => size));
  return (
    <figure class="review-chart">
      <figcaption>{title}</figcaption>
      <div class="review-bars" role="img" aria-label={`${title}: ${inWords}`}>
        {bars.map(({ size, above, below, good }, index) => (
          <div key={index} style={{ "--share": size / tallest, "--index": index }}>
            <b class="display">{above}</b>
            <span class={good ? "good" : undefined} />
            <small>{below}</small>
          </div>
        ))}
      </div>
    </figure>
  );
}

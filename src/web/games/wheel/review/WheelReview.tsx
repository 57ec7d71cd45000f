import type { JSX } from "preact";
import type { WheelBoard } from "../../../../core/games/wheel/play.ts";
import { isSpin, reviewWheel, type Turn } from "../../../../core/games/wheel/review.ts";
import { formatNumber } from "../../../locales/format.ts";
import { commonText } from "../../../locales/play.ts";
import { reviewText } from "../../../locales/review.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { BarChart } from "../../../ui/BarChart.tsx";
import { ColumnHeads } from "../../../ui/ColumnHeads.tsx";
import "../../../ui/review.css";
import "./wheel-review.css";

/** How many spins can be numbered under the chart on a phone. */
const NUMBERED_SPINS = 14;

export function WheelReview({ wheel }: { wheel: WheelBoard }): JSX.Element {
  const text = reviewText().wheel;
  const { turns, expectedPoints, luck } = reviewWheel(wheel);
  const spins = turns.filter(isSpin);
  const scores = spins.map(({ points }) => points);
  const highest = scores.lastIndexOf(Math.max(...scores));
  const every = Math.ceil(spins.length / NUMBERED_SPINS);
  const bars = scores.map((size, index) => ({
    size,
    above: index === highest ? formatNumber(size) : "",
    below: (index + 1) % every === 0 ? String(index + 1) : "",
    good: index === scores.length - 1,
  }));
  const verdict = luck > 0 ? text.gained : text.lost;
  return (
    <div class="review stack">
      {spins.length === 0 ? (
        <p class="review-note">{text.noSpins}</p>
      ) : (
        <div class="review-head">
          <div data-testid="review-summary">
            <h3>{text.scored(expectedPoints + luck, spins.length)}</h3>
            <p>
              {text.expected(expectedPoints)} <b>{luck ? verdict(Math.abs(luck)) : text.even}</b>
            </p>
          </div>
          <BarChart title={text.bySpin} inWords={scores.map(formatNumber).join("; ")} bars={bars} />
        </div>
      )}
      <table class="review-spins">
        <ColumnHeads
          heads={[
            text.spin,
            commonText().wheel,
            text.letter,
            commonText().points,
            wheelText().lives,
          ]}
        />
        <tbody>
          {turns.map((turn, index) => (
            <SpinRow key={index} number={spins.indexOf(turn) + 1} turn={turn} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** An attempt to solve has no number. */
function SpinRow({ number, turn }: { number: number; turn: Turn }): JSX.Element {
  const { prize, letter, count, points, lives } = turn;
  return (
    <tr>
      <th scope="row">{number || "–"}</th>
      {typeof prize === "number" ? (
        <>
          <td>{formatNumber(prize)}</td>
          <td class={count > 0 ? "found" : "muted"}>
            {count} × <b class="display">{letter}</b>
          </td>
        </>
      ) : (
        <td colSpan={2}>
          <span class={`review-prize display ${prize}`}>
            {{ ...wheelText().prizes, ...reviewText().wheel.attempts }[prize]}
          </span>
        </td>
      )}
      <td class="display">{formatNumber(points)}</td>
      <td>{lives}</td>
    </tr>
  );
}

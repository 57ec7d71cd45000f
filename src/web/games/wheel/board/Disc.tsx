import type { JSX } from "preact";
import { type Prize, SEGMENTS } from "../../../../core/games/wheel/segments.ts";
import { wheelText } from "../../../locales/wheel.ts";

export const SEGMENT_DEGREES: number = 360 / SEGMENTS.length;

const RADIUS = 94;
const HALF_SEGMENT = (SEGMENT_DEGREES / 2) * (Math.PI / 180);
const EDGE_X = RADIUS * Math.sin(HALF_SEGMENT);
const EDGE_Y = -RADIUS * Math.cos(HALF_SEGMENT);
const WEDGE = `M0 0L${-EDGE_X} ${EDGE_Y}A${RADIUS} ${RADIUS} 0 0 1 ${EDGE_X} ${EDGE_Y}Z`;

const VALUE_PAINTS = ["sun", "mint", "peach", "sky", "cream", "lilac"];
const SPECIAL_PAINTS = { "extra-turn": "teal", "miss-turn": "tomato", bankrupt: "soot" };

function paintOf(prize: Prize, index: number): string | undefined {
  return typeof prize === "number"
    ? VALUE_PAINTS[index % VALUE_PAINTS.length]
    : SPECIAL_PAINTS[prize];
}

/** The painted face of the wheel, with segment 0 at the top. */
export function Disc(): JSX.Element {
  const names = wheelText().prizes;
  return (
    <svg viewBox="-100 -100 200 200" aria-hidden="true" font-family="var(--display)">
      <circle r="99.5" fill="var(--soot)" />
      {SEGMENTS.map((prize, index) => {
        const special = typeof prize !== "number";
        return (
          <g key={index} transform={`rotate(${index * SEGMENT_DEGREES})`} data-prize={prize}>
            <path
              d={WEDGE}
              fill={`var(--${paintOf(prize, index)})`}
              stroke="var(--soot)"
              stroke-width="0.8"
            />
            <text
              transform="rotate(90)"
              x="-85"
              dy="0.35em"
              font-size={special ? 10.5 : 14.5}
              fill={special ? "#fff" : "var(--soot)"}
            >
              {special ? names[prize] : prize}
            </text>
            <circle cx={EDGE_X * 1.025} cy={EDGE_Y * 1.025} r="1.6" fill="var(--sun)" />
          </g>
        );
      })}
    </svg>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { Name, type Named } from "./room/Name.tsx";
import "./podium.css";

export const NAMES_ON_A_STEP = 3;

export interface Step {
  /** Of those who have the place, at least the first few. */
  readonly named: readonly Named[];
  readonly count: number;
  readonly score: ComponentChildren;
}

function longestWord(members: readonly Named[]): number {
  return Math.max(1, ...members.flatMap(({ name }) => name.split(" ").map(({ length }) => length)));
}

/** `stepAt` gives null for a place that nobody has. */
export function PodiumSteps({ stepAt }: { stepAt(place: number): Step | null }): JSX.Element {
  const draw = (place: number): JSX.Element | null => {
    const step = stepAt(place);
    if (!step) return null;
    const shown = step.named.slice(0, NAMES_ON_A_STEP);
    const more = step.count - shown.length;
    return (
      <li
        key={place}
        data-place={place}
        style={{ "--letters": longestWord(shown), "--names": shown.length }}
      >
        {place === 1 && <Icon name="crown" />}
        {shown.map((member, index) => (
          <Name key={index} of={member} />
        ))}
        {more > 0 && `+${more}`}
        <div class="podium-step">
          <b class="display">{place}</b>
          {step.score}
        </div>
      </li>
    );
  };
  return <ol class="podium">{[1, 2, 3].map(draw)}</ol>;
}

import type { JSX } from "preact";
import type { Placing } from "../../../core/doedle/match/ranking.ts";
import type { Standing } from "../../../core/room/view.ts";
import { boardText } from "../../i18n/board.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../Name.tsx";
import "./podium.css";

interface PodiumProps {
  ranking: readonly Placing[];
  standings: readonly Standing[];
}

const NAMES_ON_A_STEP = 3;

export function Podium({ ranking, standings }: PodiumProps): JSX.Element {
  const step = (place: number): JSX.Element | null => {
    const placed = ranking.filter((placing) => placing.place === place);
    const [first] = placed;
    if (!first) return null;
    const shown = placed.slice(0, NAMES_ON_A_STEP).flatMap(({ seat }) => standings[seat] ?? []);
    return (
      <li key={place} data-place={place}>
        {place === 1 && <Icon name="crown" />}
        {shown.map((member) => (
          <Name key={member.seat} of={member} />
        ))}
        {placed.length > shown.length && `+${placed.length - shown.length}`}
        <div class="podium-step">
          <b class="display">{place}</b>
          {boardText().words(first.points)}
        </div>
      </li>
    );
  };
  return <ol class="podium">{[1, 2, 3].map(step)}</ol>;
}

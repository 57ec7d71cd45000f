import type { JSX } from "preact";
import { isEarned, type Placing } from "../../../core/doedle/match/ranking.ts";
import type { Standing } from "../../../core/room/view.ts";
import { boardText } from "../../i18n/board.ts";
import { matchText } from "../../i18n/match.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../Name.tsx";
import "./podium.css";

interface PodiumProps {
  ranking: readonly Placing[];
  standings: readonly Standing[];
}

const NAMES_ON_A_STEP = 3;

function longestWord(members: readonly Standing[]): number {
  return Math.max(1, ...members.flatMap(({ name }) => name.split(" ").map(({ length }) => length)));
}

export function Podium({ ranking, standings }: PodiumProps): JSX.Element {
  const step = (place: number): JSX.Element | null => {
    const placed = ranking.filter((placing) => placing.place === place && isEarned(placing));
    const [first] = placed;
    if (!first) return null;
    const shown = placed.slice(0, NAMES_ON_A_STEP).flatMap(({ seat }) => standings[seat] ?? []);
    return (
      <li
        key={place}
        data-place={place}
        style={{ "--letters": longestWord(shown), "--names": shown.length }}
      >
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
  if (!ranking.some(isEarned)) return <p class="no-winner display">{matchText().noWinner}</p>;
  return <ol class="podium">{[1, 2, 3].map(step)}</ol>;
}

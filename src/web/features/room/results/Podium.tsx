import type { JSX } from "preact";
import { countAt, isEarned } from "../../../../core/match/ranking.ts";
import { formatNumber } from "../../../locales/format.ts";
import { teamsText } from "../../../locales/room.ts";
import type { Named } from "../../../match/room/Name.tsx";
import { Name } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Outcome } from "./outcome.ts";
import "./podium.css";

const NAMES_ON_A_STEP = 3;

function longestWord(members: readonly Named[]): number {
  return Math.max(1, ...members.flatMap(({ name }) => name.split(" ").map(({ length }) => length)));
}

export function Podium({ game, rules, ranking, players }: Outcome): JSX.Element {
  const step = (place: number): JSX.Element | null => {
    const placed = ranking.filter((placing) => placing.place === place && isEarned(placing));
    const [first] = placed;
    if (!first) return null;
    const shown = placed
      .slice(0, NAMES_ON_A_STEP)
      .map(({ side }) => nameSide(players, rules, side));
    const more = countAt(ranking, place) - shown.length;
    return (
      <li
        key={place}
        data-place={place}
        style={{ "--letters": longestWord(shown), "--names": shown.length }}
      >
        {place === 1 && <Icon name="crown" />}
        {shown.map((member) => (
          <Name key={member.name} of={member} />
        ))}
        {more > 0 && `+${more}`}
        <div class="podium-step">
          <b class="display">{place}</b>
          {game.formatScore(first.points, rules)}
          {rules.toBeat !== undefined && (
            <small>{teamsText().toBeat(formatNumber(rules.toBeat))}</small>
          )}
        </div>
      </li>
    );
  };
  if (!ranking.some(isEarned))
    return <p class="no-winner display">{game.wording(rules).noWinner}</p>;
  return <ol class="podium">{[1, 2, 3].map(step)}</ol>;
}

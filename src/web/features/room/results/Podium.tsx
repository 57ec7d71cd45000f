import type { JSX } from "preact";
import { countAt, isEarned } from "../../../../core/match/ranking.ts";
import { formatNumber } from "../../../locales/format.ts";
import { teamsText } from "../../../locales/room.ts";
import { NAMES_ON_A_STEP, PodiumSteps, type Step } from "../../../match/PodiumSteps.tsx";
import { nameSide } from "../../../match/room/order.ts";
import type { Outcome } from "./outcome.ts";

export function Podium({ game, rules, ranking, players }: Outcome): JSX.Element {
  const stepAt = (place: number): Step | null => {
    const placed = ranking.filter((placing) => placing.place === place && isEarned(placing));
    const [first] = placed;
    if (!first) return null;
    return {
      named: placed.slice(0, NAMES_ON_A_STEP).map(({ side }) => nameSide(players, rules, side)),
      count: countAt(ranking, place),
      score: (
        <>
          {game.formatScore(first.points, rules)}
          {rules.toBeat !== undefined && (
            <small>{teamsText().toBeat(formatNumber(rules.toBeat))}</small>
          )}
        </>
      ),
    };
  };
  if (!ranking.some(isEarned))
    return <p class="no-winner display">{game.wording(rules).noWinner}</p>;
  return <PodiumSteps stepAt={stepAt} />;
}

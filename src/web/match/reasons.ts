import type { Placing } from "../../core/match/ranking.ts";
import { countAt, winnersOf } from "../../core/match/ranking.ts";
import { matchText } from "../locales/room.ts";

/** Why a tie fell as it did for this player. Empty where the points alone decided. */
export function explainPlacing(
  { reason, place, points }: Placing,
  ranking: readonly Placing[],
): string {
  const text = matchText();
  if (winnersOf(ranking).length === 0) return "";
  const shared = countAt(ranking, place) > 1 && text.shared;
  let why = "";
  if (reason.by === "solved") why = text.solvedTie(reason.order, reason.word);
  else if (reason.by === "unsolved") {
    const beaten = ranking.some((other) => other.points === points && other.place < place);
    why = shared || beaten ? text.unsolvedTie(reason.word) : text.wonByDefault;
  } else if (reason.by !== "points") why = text.reasons[reason.by];
  return [shared, why].filter(Boolean).join(". ");
}

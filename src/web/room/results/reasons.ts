import type { Placing } from "../../../core/doedle/match/ranking.ts";
import { matchText } from "../../i18n/match.ts";

/** Why a tie fell as it did for this player. Empty where the points alone decided. */
export function explainPlacing({ reason, place }: Placing, ranking: readonly Placing[]): string {
  const text = matchText();
  const shared = ranking.filter((other) => other.place === place).length > 1 && text.shared;
  let why = "";
  if (reason.by === "solved") why = text.solvedTie(reason.order, reason.word);
  else if (reason.by === "unsolved") why = text.unsolvedTie(reason.word);
  else if (reason.by !== "points") why = text.reasons[reason.by];
  return [shared, why].filter(Boolean).join(". ");
}

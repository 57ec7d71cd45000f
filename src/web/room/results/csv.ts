import type { Placing } from "../../../core/doedle/match/ranking.ts";
import type { Standing } from "../../../core/room/view.ts";
import { excelCsv } from "../../../packs/excel-csv.ts";
import { matchText } from "../../i18n/match.ts";
import { nameInWords } from "../Name.tsx";
import { explainPlacing } from "./reasons.ts";

export function resultsCsv(ranking: readonly Placing[], standings: readonly Standing[]): string {
  const text = matchText();
  const fields = [text.place, text.player, text.words, text.tieBreak, text.wins, text.totalWords];
  const data = ranking.flatMap((placing) => {
    const member = standings[placing.seat];
    if (!member) return [];
    const why = explainPlacing(placing, ranking);
    return [
      [placing.place, nameInWords(member), placing.points, why, member.wins, member.totalPoints],
    ];
  });
  return excelCsv([fields, ...data], navigator.language);
}

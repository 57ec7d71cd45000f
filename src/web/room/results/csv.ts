import Papa from "papaparse";
import type { Placing } from "../../../core/doedle/match/ranking.ts";
import type { Standing } from "../../../core/room/view.ts";
import { matchText } from "../../i18n/match.ts";
import { nameInWords } from "../Name.tsx";
import { explainPlacing } from "./reasons.ts";

/**
 * Excel needs the byte order mark to read UTF-8, and splits at semicolons wherever numbers have a
 * decimal comma. A cell that could start a formula gets a leading apostrophe.
 */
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
  const delimiter = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  return `\uFEFF${Papa.unparse({ fields, data }, { delimiter, escapeFormulae: true })}\r\n`;
}

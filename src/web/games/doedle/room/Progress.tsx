import type { JSX } from "preact";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type { MatchView } from "../../../../core/match/view.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { doedleRoomText } from "../../../locales/room.ts";
import { ProgressStrip } from "../../../match/ProgressStrip.tsx";

/** The rows that a player has used on the word in play, as a strip. */
export function RowsUsed(props: { of: Standing; match: MatchView<DoedleRules> }): JSX.Element {
  const { progress: rows, board } = props.of;
  const text = doedleRoomText();
  const ending = board === "solved" ? text.hasIt : board === "missed" && text.outOfRows;
  const label = [text.rowsUsed(rows), ending].filter(Boolean).join(", ");
  return <ProgressStrip of={props.of} tries={props.match.rules.rows} label={label} />;
}

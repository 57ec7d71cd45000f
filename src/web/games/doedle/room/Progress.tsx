import type { JSX } from "preact";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type { MatchView } from "../../../../core/match/view.ts";
import type { Standing } from "../../../../core/room/view.ts";
import { doedleRoomText, lobbyText } from "../../../locales/room.ts";
import "./progress.css";

/** The rows that a player has used on the word in play, as a strip. */
export function RowsUsed(props: { of: Standing; match: MatchView<DoedleRules> }): JSX.Element {
  const { progress: rows, board, presence } = props.of;
  const text = doedleRoomText();
  if (presence !== "online") return <small class="progress offline">{lobbyText().offline}</small>;
  const ending = board === "solved" ? text.hasIt : board === "missed" && text.outOfRows;
  const label = [text.rowsUsed(rows), ending];
  return (
    <span
      class="progress"
      role="img"
      aria-label={label.filter(Boolean).join(", ")}
      data-board={board}
      style={{ "--used": rows, "--rows": props.match.rules.rows }}
    />
  );
}

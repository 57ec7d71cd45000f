import type { JSX } from "preact";
import { MATCH_ROWS } from "../../../core/doedle/match/state.ts";
import type { Standing } from "../../../core/room/view.ts";
import { lobbyText } from "../../i18n/lobby.ts";
import { matchText } from "../../i18n/match.ts";
import "./progress.css";

/** The rows that a player has used on the word in play, as a strip of ten. */
export function Progress({ of: { rows, board, presence } }: { of: Standing }): JSX.Element {
  const text = matchText();
  if (presence !== "online") return <small class="progress offline">{lobbyText().offline}</small>;
  const ending = board === "solved" ? text.hasIt : board === "missed" && text.outOfRows;
  const label = [text.rowsUsed(rows), ending];
  return (
    <span
      class="progress"
      role="img"
      aria-label={label.filter(Boolean).join(", ")}
      data-board={board}
      style={{ "--used": rows, "--rows": MATCH_ROWS }}
    />
  );
}

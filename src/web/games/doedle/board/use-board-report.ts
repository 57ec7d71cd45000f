import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import { describeRow } from "../../../ui/Tiles.tsx";
import { useChange } from "../../../ui/use-change.ts";
import { describeEnding } from "./messages.ts";

/** One announcement and one sound for each marked row and each ending. */
export function useBoardReport(board: BoardView): void {
  const row = `${board.number}:${board.rows.length}`;
  useChange(`${row}:${board.status}`, (before) => {
    const added = before.startsWith(`${row}:`) ? undefined : board.rows.at(-1);
    const ended = board.status !== "open";
    if (!added && !ended) return;
    const marks = added && board.status !== "solved" ? `${describeRow(added)}.` : "";
    announce(`${marks} ${ended ? describeEnding(board) : ""}`.trim());
    cue(board.status === "solved" ? "good" : ended ? "bad" : "mark");
  });
}

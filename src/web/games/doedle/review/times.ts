import { isMatch, type Played } from "../../../../core/game/played.ts";
import type { Board, BoardView } from "../../../../core/games/doedle/board.ts";
import { stateOf } from "../../../../core/modes/setup.ts";

/** How long each row took, where the first began at `from`. */
export function durationsOf(rows: readonly { at: number }[], from: number): number[] {
  return rows.map(({ at }, index) => Math.max(0, Math.round(at - (rows[index - 1]?.at ?? from))));
}

/** For each row of one board. A run's clock starts with its first letter, and so does its first guess. */
export function timesOf(game: Played, view: BoardView): (number | undefined)[] {
  if (isMatch(game)) return view.rows.map(({ ms }) => ms);
  const { boards, startedAt } = stateOf(game);
  const board = boards.find(({ number }) => number === view.number) as Board | undefined;
  return board ? durationsOf(board.rows, Math.max(board.openedAt, startedAt ?? 0)) : [];
}

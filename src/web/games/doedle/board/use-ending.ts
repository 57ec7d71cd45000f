import { useState } from "preact/hooks";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { useTimeout } from "../../../ui/timers.ts";
import { useChange } from "../../../ui/use-change.ts";
import type { Draft } from "./use-draft.ts";

/** How long an ended board stays up, unless the player types on. */
export const LINGER_MS = 1500;

export interface Ending {
  /** The board on which something last happened. */
  readonly latest: BoardView;
  readonly shown: BoardView;
  /** The board whose ending the message line tells. */
  readonly ending: BoardView | null;
  moveOn(): void;
}

/** A board that has ended lingers. Its message stays until the player types, or a count-in is over. */
export function useEnding(
  board: BoardView,
  previous: BoardView | null,
  locked: boolean,
  draft: Draft,
): Ending {
  const [cleared, setCleared] = useState(board.number);
  useTimeout(LINGER_MS, () => setCleared(board.number), [board.number]);

  const [movedOn, setMovedOn] = useState(board.number);
  const moveOn = (): void => setMovedOn(board.number);
  useChange(locked, () => locked || moveOn());

  const untouched = board.status === "open" && board.rows.length === 0;
  const latest = untouched && previous ? previous : board;
  const tells = latest.status !== "open" && (latest === board || movedOn !== board.number);
  const shown = cleared === board.number || draft.letters.value ? board : latest;
  return { latest, shown, ending: tells ? latest : null, moveOn };
}

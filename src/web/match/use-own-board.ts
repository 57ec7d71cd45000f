import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { SeatView } from "../../core/room/view.ts";
import type { MatchProps } from "./room/live-room.ts";
import { ownStanding } from "./room/live-room.ts";

/** This device's board in the match, and whether it plays the present word on it or watches. */
export function useOwnBoard<Board extends { readonly number: number }>({
  room,
  view,
  match,
}: MatchProps): { seat: SeatView<Board> | null; board: Board | null; hasBoard: boolean } {
  const seat = room.seat.value as SeatView<Board> | null;
  const playing = useComputed(() => ownStanding(room)?.playing ?? false).value;
  const board = seat?.matchNumber === view.matchNumber ? seat.board : null;
  // When the match ends, the screen stays as it was until the results come up.
  const isInWord = useRef(false);
  if (match.stage !== "over") {
    isInWord.current =
      playing && board !== null && board.number >= (match.wordNumber ?? match.heldAfter ?? 0);
  }
  return { seat, board, hasBoard: isInWord.current && board !== null };
}

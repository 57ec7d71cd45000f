import { pick, type Random } from "../../../../core/base/random.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { fitsRows } from "../../../../core/games/doedle/pattern.ts";
import { planReview, safeWords, type WordLists } from "../review/boards.ts";
import type { DoedlePlayed } from "../scoring.ts";

/**
 * A word for playing a board again from one of its rows: any that fits the clues up to there. It is
 * never one that could be a missed word of the game, and the known answer only if no other fits.
 */
export function drawFor(
  game: DoedlePlayed,
  boards: readonly BoardView[],
  { board, row }: { board: BoardView; row: number },
  lists: WordLists,
  random: Random,
): string | null {
  const plan = planReview(game, board, lists);
  if (!plan) return null;
  const [isSafe, blocked] = [safeWords(boards, plan.basis), new Set(lists.blocked)];
  const others = plan.request.answers
    .filter(fitsRows(board.rows.slice(0, row)))
    .filter((word) => word !== board.word && isSafe(word) && !blocked.has(word));
  return others.length > 0 ? pick(others, random) : board.word;
}

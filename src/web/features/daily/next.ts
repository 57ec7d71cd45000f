import type { CalendarDate } from "../../../core/base/dates.ts";
import { isFinished } from "../../../core/game/played.ts";
import type { Language } from "../../../core/languages/language.ts";
import { dailyId } from "../../../core/modes/daily/progress.ts";
import { PUZZLES, type Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { loadPlayed } from "../../data/played.ts";
import { puzzleRoute } from "../../run/addresses.ts";

/** Of today's puzzles, one that is under way, or else the first that has not been played. */
export async function findNextDaily(
  language: Language,
  today: CalendarDate,
): Promise<{ puzzle: Puzzle; href: string; isBegun: boolean } | undefined> {
  const open = [];
  for (const puzzle of PUZZLES) {
    const run = await loadPlayed(dailyId(puzzle, language, today));
    if (!run || !isFinished(run))
      open.push({ puzzle, href: puzzleRoute(puzzle), isBegun: run !== undefined });
  }
  return open.find(({ isBegun }) => isBegun) ?? open[0];
}

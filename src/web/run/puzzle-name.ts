import type { Puzzle } from "../../core/modes/daily/puzzles.ts";
import { dailyText } from "../locales/home.ts";

export function namePuzzle(puzzle: Puzzle): string {
  return (dailyText().names as Record<Puzzle, string>)[puzzle] ?? puzzle;
}

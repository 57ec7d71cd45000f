import type { Puzzle } from "../../core/modes/daily/puzzles.ts";
import { dailyText } from "../locales/home.ts";
import { statsText } from "../locales/results.ts";
import { optionsText } from "../locales/settings.ts";

export function describeCountdown(ms: number | null): string {
  return ms === null ? statsText().untimed : optionsText().minutes(Math.ceil(ms / 60_000));
}

export function namePuzzle(puzzle: Puzzle): string {
  return (dailyText().names as Record<Puzzle, string>)[puzzle] ?? puzzle;
}

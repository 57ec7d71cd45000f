import type { Mark } from "../../core/game/marks.ts";

/** The tick, ring and dash of the tiles, so that shape tells them apart as well as colour. */
export const MARK_SYMBOLS: Record<Mark, string> = { correct: "✅", present: "🟡", absent: "➖" };
export const MISSED_SYMBOL = "❌";

export function inLines(symbols: readonly string[], perLine: number, gap: string): string[] {
  return Array.from({ length: Math.ceil(symbols.length / perLine) }, (_, line) =>
    symbols.slice(line * perLine, (line + 1) * perLine).join(gap),
  );
}

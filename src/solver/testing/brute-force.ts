import type { Row } from "../../core/game/marks.ts";
import { followsHardMode } from "../../core/games/doedle/hard-mode.ts";
import { markGuess } from "../../core/games/doedle/marks.ts";
import { MISS } from "../cost.ts";

interface Rules {
  readonly guesses: readonly string[];
  readonly rowLimit: number;
  readonly hardMode: boolean;
}

/** The true optimum, from every legal guess in every position, on the game's own rules. */
export function optimum(field: readonly string[], rows: readonly Row[], rules: Rules): number {
  if (rows.length === rules.rowLimit) return MISS * field.length;
  if (field.length === 1) return 1;
  const legal = rules.guesses.filter(
    (guess) =>
      !rows.some((row) => row.guess === guess) && (!rules.hardMode || followsHardMode(rows, guess)),
  );
  // A guess that gives every word the same marks only spends a row.
  const telling = legal.filter((guess) => groupsOf(field, guess).length > 1);
  return Math.min(...telling.map((guess) => optimumAfter(guess, field, rows, rules)));
}

export function optimumAfter(
  guess: string,
  field: readonly string[],
  rows: readonly Row[],
  rules: Rules,
): number {
  let cost = field.length;
  for (const group of groupsOf(field, guess)) {
    const [word = ""] = group;
    if (word === guess) continue;
    cost += optimum(group, [...rows, { guess, marks: markGuess(word, guess) }], rules);
  }
  return cost;
}

function groupsOf(field: readonly string[], guess: string): string[][] {
  const groups: Record<string, string[]> = {};
  for (const word of field) {
    const key = markGuess(word, guess).join();
    groups[key] = [...(groups[key] ?? []), word];
  }
  return Object.values(groups);
}

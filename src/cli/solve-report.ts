import { type Cost, guessesIn, missesIn } from "../solver/cost.ts";
import type { Games } from "../solver/puzzle.ts";
import { count } from "./pack-messages.ts";

const BAR_WIDTH = 40;

/** The shape of `doedle solve --json`. */
export interface Summary {
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  readonly games: Record<string, readonly string[]>;
}

export function summarise(games: Games): Summary {
  let total = 0;
  let worst = 0;
  for (const { length } of games.values()) {
    total += length;
    worst = Math.max(worst, length);
  }
  return { total, average: total / games.size, worst, games: Object.fromEntries(games) };
}

export function missedAnswers(games: Games): string[] {
  return [...games]
    .filter(([answer, played]) => played.at(-1) !== answer)
    .map(([answer]) => answer);
}

export function toReport(games: Games): string {
  const { total, average, worst } = summarise(games);
  const openers = new Set([...games.values()].map(([opener]) => opener));
  const won = [...games].filter(([answer, played]) => played.at(-1) === answer);
  const bars = Array.from({ length: worst }, (_, index) => ({
    label: String(index + 1),
    games: won.filter(([, played]) => played.length === index + 1).length,
  }));
  if (won.length < games.size) bars.push({ label: "missed", games: games.size - won.length });
  const longest = Math.max(...bars.map((bar) => bar.games));
  return [
    `${count(games.size, "game", "games")}, opening with ${[...openers].join(", ")}`,
    `${count(total, "guess", "guesses")}: ${average.toFixed(4)} a game, ${worst} at most`,
    "",
    ...bars.map(({ label, games }) => {
      const bar = "█".repeat(Math.ceil((BAR_WIDTH * games) / longest));
      return `${label.padStart(6)} │${bar} ${games.toLocaleString("en")}`;
    }),
  ].join("\n");
}

/** What `--prove` adds to the JSON. No strategy loses fewer games, or as few with fewer guesses. */
interface Verdict {
  readonly proven: boolean;
  readonly bound: { readonly missed: number; readonly total: number };
}

export function verdictOf(cost: Cost, bound: Cost): Verdict {
  return { proven: bound === cost, bound: { missed: missesIn(bound), total: guessesIn(bound) } };
}

export function describeVerdict({ proven, bound }: Verdict, games: Games, opener?: string): string {
  const strategy = `strategy${opener ? ` that opens with ${opener}` : ""}`;
  if (proven) return `Proven: no ${strategy} does better.`;
  const spare = missedAnswers(games).length - bound.missed;
  if (spare > 0)
    return `Not proven: a ${strategy} may lose up to ${count(spare, "game", "games")} fewer.`;
  const gap = (summarise(games).total - bound.total).toLocaleString("en");
  return `Not proven: every ${strategy} needs at least ${count(bound.total, "guess", "guesses")}, ${gap} fewer than these.`;
}

/** Redraws one line of a terminal, and writes nothing to a pipe or a file. Null clears the line. */
export function progressBar(
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write">,
): (progress: { readonly share: number; readonly opener: string } | null) => void {
  let drawn = "";
  return (progress) => {
    if (!stream.isTTY) return;
    let line = "";
    if (progress) {
      const bar = "█".repeat(Math.floor(BAR_WIDTH * progress.share)).padEnd(BAR_WIDTH, "░");
      line = `${progress.opener} ${bar} ${Math.floor(100 * progress.share)}%`;
    }
    if (line !== drawn) stream.write(`\r${line}\x1b[K`);
    drawn = line;
  };
}

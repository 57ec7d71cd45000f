import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type {
  ReplayBoard,
  ReplayBoards,
  ReplayWords,
} from "../../../../core/games/doedle/match/view.ts";
import type { Replay } from "../../../../core/room/replay.ts";
import { boardText } from "../../../locales/play.ts";
import { statsText } from "../../../locales/results.ts";
import type { Timeline } from "../../../match/replay/timeline.ts";

export type DoedleReplay = Replay<DoedleRules, ReplayBoards> & ReplayWords;

export function formatDoedleScore(points: number, { scoring }: DoedleRules): string {
  return scoring === "rows" ? statsText().points(points) : boardText().words(points);
}

/** How long an ended board is shown in a Sprint, where the next word opens in the same instant. */
const STAYS_MS = 3000;

/** The board on show. The old one stays a moment, or until the next guess, for its last row to be seen. */
export function boardAt({ boards }: ReplayBoards, time: number): ReplayBoard | undefined {
  return boards.findLast(({ number, openedAt, rows }, index) => {
    const lastGuessAt = boards[index - 1]?.rows.at(-1)?.at ?? -Infinity;
    const shownAt = Math.min(lastGuessAt + STAYS_MS, rows[0]?.at ?? Infinity);
    return number === 0 || Math.max(openedAt, shownAt) <= time;
  });
}

/** The number of the word that is being played together; null in a Sprint's regular play. */
export function sharedWordAt(
  { replay, tracks }: Timeline<DoedleReplay>,
  time: number,
): number | null {
  const number = Math.max(0, ...tracks.map((track) => boardAt(track, time)?.number ?? 0));
  return replay.rules.format === "classic" || replay.words[number]?.suddenDeath ? number : null;
}

/** The times of these players' guesses, in order. */
export function guessTimes(players: readonly ReplayBoards[]): number[] {
  return players
    .flatMap(({ boards }) => boards.flatMap(({ rows }) => rows.map(({ at }) => at)))
    .sort((a, b) => a - b);
}

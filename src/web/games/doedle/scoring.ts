import { mean } from "../../../core/base/sums.ts";
import type { KeptMatch, Played, Run } from "../../../core/game/played.ts";
import { isMatch } from "../../../core/game/played.ts";
import { countSolved, isOnePuzzle } from "../../../core/game/run.ts";
import { viewRun } from "../../../core/game/view.ts";
import type { BoardView } from "../../../core/games/doedle/board.ts";
import { doedlePlay } from "../../../core/games/doedle/play.ts";
import type { DoedleRunRules } from "../../../core/games/doedle/schemas.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { severalText, statsText } from "../../locales/results.ts";
import type { Scoring } from "../../run/web-game.ts";
import { linesOfBoards } from "./share-lines.ts";

export type DoedlePlayed = Run<DoedleRunRules> | KeptMatch<DoedleRunRules, BoardView>;

/** The player's boards, with the words of a run shown only where they were guessed. */
export function boardsOf(played: Played, showMissed = false): readonly BoardView[] {
  if (isMatch(played)) return played.boards as BoardView[];
  return viewRun(doedlePlay, stateOf(played), { now: 0, showMissed }).boards as BoardView[];
}

/** A word that the clock cut short was neither guessed nor missed. */
function barsOf(played: Played): number[] {
  return boardsOf(played).flatMap(({ status, rows }) => {
    if (status === "solved") return [rows.length];
    return status === "missed" ? [0] : [];
  });
}

const common = {
  unit: "words",
  bars: barsOf,
  lastBar: ({ rules }: DoedlePlayed) => rules.rows,
} as const;

export const doedleRuns: Scoring<Run<DoedleRunRules>> = {
  ...common,
  texts() {
    const { guesses, missed, trendOf, winMeans } = statsText();
    return {
      name: "Doedle",
      histogram: guesses,
      rest: missed,
      trend: trendOf.doedle,
      win: winMeans.doedle,
    };
  },
  points: (run) => countSolved(stateOf(run).boards),
  // Runs differ in length, so their trend is in guesses per guessed word.
  trend(run) {
    const guesses = barsOf(run).filter((rows) => rows > 0);
    return guesses.length > 0 ? [mean(guesses)] : [];
  },
  describe(run, won) {
    const boards = boardsOf(run);
    if (!isOnePuzzle(run.rules)) return null;
    if (won) return statsText().solvedIn(Math.max(...boards.map(({ rows }) => rows.length)));
    const found = countSolved(boards);
    const { unsolved } = statsText();
    return found > 0 ? `${unsolved}. ${severalText().tally(found, boards.length)}` : unsolved;
  },
  lines(run) {
    const { rules } = run;
    const boards = boardsOf(run);
    // As "4/5", or "X/5" for a miss. Several boards have a figure each.
    const taken = boards.map(
      ({ status, rows }) => `${status === "solved" ? rows.length : "X"}/${rules.rows}`,
    );
    return {
      ...linesOfBoards(boards, rules),
      headline: isOnePuzzle(rules) ? taken.join(" ") : undefined,
    };
  },
};

export const doedleMatches: Scoring<KeptMatch<DoedleRunRules, BoardView>> = {
  ...common,
  texts() {
    const { matchNames, guesses, missed, trendOf, winMeans } = statsText();
    return {
      name: matchNames.match,
      histogram: guesses,
      rest: missed,
      trend: trendOf.match,
      win: winMeans.match,
    };
  },
  points: ({ origin }) => origin.points,
  lines: ({ boards, rules }) => linesOfBoards(boards, rules),
};

import type { KeptMatch, Run } from "../../../core/game/played.ts";
import type { RunRules } from "../../../core/game/run.ts";
import type { WheelBoard } from "../../../core/games/wheel/play.ts";
import type { Action, KeptPhrase } from "../../../core/games/wheel/schemas.ts";
import { stateOf } from "../../../core/modes/setup.ts";
import { formatNumber } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { commonText } from "../../locales/play.ts";
import { shareText, statsText } from "../../locales/results.ts";
import { wheelText } from "../../locales/wheel.ts";
import { inLines, MARK_SYMBOLS, MISSED_SYMBOL } from "../../run/share-lines.ts";
import type { Scoring } from "../../run/web-game.ts";

/** Extra turns can add lives without end, so the last bar is for this many or more. */
const MOST_LIVES = 6;
const PODIUM = 3;
const PRIZES = { "extra-turn": "💚", "miss-turn": "💔", bankrupt: "💥" };

export function wheelOf(run: Run): WheelBoard {
  return stateOf(run).boards[0] as WheelBoard;
}

function symbolOf(move: Action): string[] {
  if (move.type === "spun") return typeof move.prize === "number" ? [] : [PRIZES[move.prize]];
  if (move.type === "attempted") return [move.right ? "💡" : MISSED_SYMBOL];
  return [move.count > 0 ? MARK_SYMBOLS.correct : MARK_SYMBOLS.absent];
}

export const wheelRuns: Scoring<Run> = {
  unit: "points",
  texts() {
    const { livesLeft, trendOf, winMeans } = statsText();
    const [name, rest] = [commonText().wheel, dailyText().states.lost];
    return { name, histogram: livesLeft, rest, trend: trendOf.wheel, win: winMeans.wheel };
  },
  points: (run) => wheelOf(run).points,
  bars: (run) => [Math.min(wheelOf(run).lives, MOST_LIVES)],
  lastBar: () => MOST_LIVES,
  isHighBest: true,
  describe: (run, won) =>
    statsText()[won ? "wonWith" : "lostWith"](formatNumber(wheelOf(run).points)),
  lines(run) {
    const { actions, spins, lives, tried, text } = wheelOf(run);
    const found = tried.filter((letter) => text.includes(letter)).length;
    return {
      symbols: inLines(actions.flatMap(symbolOf), 7, ""),
      words: [shareText().tally(spins, found, tried.length - found), wheelText().livesLeft(lives)],
    };
  },
};

export const wheelMatches: Scoring<KeptMatch<RunRules, KeptPhrase>> = {
  unit: "points",
  texts() {
    const { matchNames, places, lower, trendOf, winMeans } = statsText();
    return {
      name: matchNames["wheel-match"],
      histogram: places,
      rest: lower,
      trend: trendOf.wheel,
      win: winMeans.match,
    };
  },
  points: ({ origin }) => origin.points,
  bars: ({ origin: { place, earned } }) => [place <= PODIUM && earned ? place : 0],
  lastBar: () => PODIUM,
  lines({ boards }) {
    const symbols = boards.map(({ solved }) => MARK_SYMBOLS[solved ? "correct" : "absent"]);
    return { symbols: inLines(symbols, 10, ""), words: [] };
  },
};

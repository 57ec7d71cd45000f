import { commonText } from "../i18n/common.ts";
import { dailyText } from "../i18n/daily.ts";
import { formatDate } from "../i18n/dates.ts";
import { homeText } from "../i18n/home.ts";
import { optionsText } from "../i18n/options.ts";
import { statsText } from "../i18n/stats.ts";
import { formatNumber } from "../i18n/text.ts";
import { boardsOf, type Game } from "../storage/game-records.ts";
import { outcomeOf } from "./outcome.ts";

export function describeCountdown(ms: number | null): string {
  return ms === null ? statsText().untimed : optionsText().minutes(Math.ceil(ms / 60_000));
}

/** What kind of game it was, in parts: "Doedle", "5 minutes". */
export function describeGame(game: Game): string[] {
  if (game.game === "match") return [homeText().match];
  const { origin } = game;
  if (origin.kind === "daily") {
    return [dailyText().names[game.game], formatDate(origin.date, "short")];
  }
  const parts = [game.game === "wheel" ? commonText().wheel : "Doedle"];
  if (origin.kind === "pack") parts.push(origin.name);
  if (origin.kind === "challenge") parts.push(statsText().challenge);
  if (game.game === "doedle" && game.rules.countdownMs !== null) {
    parts.push(describeCountdown(game.rules.countdownMs));
  }
  return parts;
}

/** How a finished game went, without a spoiler. */
export function describeResult(game: Game): string {
  const text = statsText();
  const { won, points } = outcomeOf(game);
  if (game.game === "wheel") return text[won ? "wonWith" : "lostWith"](formatNumber(points));
  if (game.game === "match")
    return `${text.place(game.place, game.players)}, ${text.words(points)}`;
  if (game.rules.words !== 1) return text.words(points);
  return won ? text.solvedIn(boardsOf(game)[0]?.rows.length ?? 0) : text.unsolved;
}

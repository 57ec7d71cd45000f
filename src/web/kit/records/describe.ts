import { isOnePuzzle } from "../../../core/games/doedle/solo.ts";
import { formatDate, formatNumber } from "../../locales/format.ts";
import { challengeText, dailyText } from "../../locales/home.ts";
import { commonText, wheelText } from "../../locales/play.ts";
import { statsText } from "../../locales/results.ts";
import { optionsText } from "../../locales/settings.ts";
import { boardsOf, isMatch, type PlayedGame } from "./game-records.ts";
import { duelOf, outcomeOf } from "./outcome.ts";
import { puzzleOf } from "./progress.ts";

export function describeCountdown(ms: number | null): string {
  return ms === null ? statsText().untimed : optionsText().minutes(Math.ceil(ms / 60_000));
}

/** What kind of game it was, in parts: "Doedle", "5 minutes". */
export function describeGame(game: PlayedGame): string[] {
  if (isMatch(game)) return [statsText().matchNames[game.game]];
  const { origin } = game;
  if (origin.kind === "daily") {
    return [dailyText().names[puzzleOf(game)], formatDate(origin.date, "short")];
  }
  const parts = [game.game === "wheel" ? commonText().wheel : "Doedle"];
  if (origin.kind === "pack") parts.push(origin.name || wheelText().ownWords);
  if (origin.kind === "challenge") parts.push(statsText().challenge);
  if (game.game === "doedle" && game.rules.boards)
    parts.push(statsText().boards(game.rules.boards));
  if (game.game === "doedle" && game.rules.countdownMs !== null) {
    parts.push(describeCountdown(game.rules.countdownMs));
  }
  return parts;
}

/** How a finished game went, without a spoiler. */
export function describeResult(game: PlayedGame): string {
  const text = statsText();
  const { won, points } = outcomeOf(game);
  const duel = duelOf(game);
  if (duel) return text.duels(duel.rival || challengeText().friend)[duel.winner];
  if (game.game === "wheel") return text[won ? "wonWith" : "lostWith"](formatNumber(points));
  if (isMatch(game) && game.place === 1 && !won) return text.noWinner;
  if (game.game === "wheel-match")
    return `${text.place(game.place, game.players)}, ${text.points(points)}`;
  if (game.game === "match")
    return `${text.place(game.place, game.players)}, ${text.words(points)}`;
  if (!isOnePuzzle(game.rules)) return text.words(points);
  if (won) return text.solvedIn(Math.max(...boardsOf(game).map(({ rows }) => rows.length)));
  return points > 0 ? text.words(points) : text.unsolved;
}

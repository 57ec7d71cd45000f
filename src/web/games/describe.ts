import type { Played } from "../../core/game/played.ts";
import { isMatch } from "../../core/game/played.ts";
import { duelOf, hasWon } from "../../core/modes/challenge.ts";
import { puzzleOf } from "../../core/modes/daily/puzzles.ts";
import { formatDate } from "../locales/dates.ts";
import { challengeText } from "../locales/home.ts";
import { commonText } from "../locales/play.ts";
import { statsText } from "../locales/results.ts";
import { describeCountdown } from "../run/countdown-name.ts";
import { namePuzzle } from "../run/puzzle-name.ts";
import type { Scoring } from "../run/web-game.ts";
import { webGame } from "./list.ts";

export function scoringFor(game: string, inMatch: boolean): Scoring {
  const { runs, matches = runs } = webGame(game);
  return (inMatch ? matches : runs) as Scoring;
}

export function scoringOf(played: Played): Scoring {
  return scoringFor(played.game, isMatch(played));
}

export function pointsOf(played: Played): number {
  return scoringOf(played).points(played);
}

/** What kind of game it was, in parts: "Doedle", "5 minutes". */
export function describeGame(played: Played): string[] {
  const { origin, rules } = played;
  const parts = [scoringOf(played).texts().name];
  if (origin.kind === "match") return parts;
  if (origin.kind === "daily")
    return [namePuzzle(puzzleOf(played)), formatDate(origin.date, "short")];
  if (origin.kind === "pack") parts.push(origin.name || commonText().ownWords);
  if (origin.kind === "challenge") parts.push(statsText().challenge);
  if (rules.boards) parts.push(statsText().boards(rules.boards));
  if (rules.countdownMs !== null) parts.push(describeCountdown(rules.countdownMs));
  return parts;
}

/** How a finished game went, without a spoiler. */
export function describeResult(played: Played): string {
  const text = statsText();
  const [scoring, won, duel] = [scoringOf(played), hasWon(played), duelOf(played)];
  if (duel) return text.duels(duel.rival.name || challengeText().friend)[duel.winner];
  const amount = text[scoring.unit](pointsOf(played));
  if (!isMatch(played)) return scoring.describe?.(played, won) ?? amount;
  const { place, players } = played.origin;
  return place === 1 && !won ? text.noWinner : `${text.place(place, players)}, ${amount}`;
}

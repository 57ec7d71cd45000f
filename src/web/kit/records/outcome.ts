import { countSolved } from "../../../core/games/doedle/board.ts";
import { isOnePuzzle } from "../../../core/games/doedle/solo.ts";
import type { Entry } from "../../../core/words/pack.ts";
import { scoreOf, type Winner, winnerOf } from "./duel.ts";
import type { MatchGame, WheelMatchGame } from "./game-records.ts";
import { isMatch, type PlayedGame } from "./game-records.ts";

export type Kind = PlayedGame["game"];

export function isPlaceEarned(game: MatchGame | WheelMatchGame): boolean {
  return game.earned ?? (game.game === "match" && countSolved(game.boards) > 0);
}

/** Null unless the game was a challenge. */
export function duelOf(
  game: PlayedGame,
): { readonly rival: string; readonly winner: Winner } | null {
  if (isMatch(game) || game.origin.kind !== "challenge" || !game.origin.rival) return null;
  const { rival } = game.origin;
  return { rival: rival.name, winner: winnerOf(game.game, scoreOf(game, rival), rival.score) };
}

/**
 * A run is won with one word guessed, a puzzle with all its words, a match with a word and first
 * place, and a challenge by beating its sender.
 */
export function outcomeOf(game: PlayedGame): { readonly won: boolean; readonly points: number } {
  if (isMatch(game)) return { won: game.place === 1 && isPlaceEarned(game), points: game.points };
  const winner = duelOf(game)?.winner;
  const [found, score] = scoreOf(game);
  const needed = game.game === "doedle" && isOnePuzzle(game.rules) ? (game.rules.words ?? 1) : 1;
  return {
    won: winner ? winner === "you" : found >= needed,
    points: game.game === "wheel" ? score : found,
  };
}

/** A game may be set up days before it is played, so its last event gives its time. */
export function playedAt(game: PlayedGame): number {
  return (isMatch(game) ? undefined : game.events.at(-1)?.at) ?? game.createdAt;
}

/** The words of a match that the player missed and has been shown. */
export function missesOf(game: PlayedGame): Entry[] {
  if (game.game === "wheel-match")
    return game.phrases
      .filter(({ solved }) => !solved)
      .map(({ text, meaning }) => ({ text, hint: meaning }));
  const boards =
    game.game === "match" ? game.boards.filter(({ status }) => status !== "solved") : [];
  return boards.flatMap(({ word, spelling, meaning }) =>
    word ? { text: spelling ?? word, hint: meaning } : [],
  );
}

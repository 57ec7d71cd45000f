import { countSolved } from "../../core/doedle/board.ts";
import { boardsOf, foldWheel, type Game } from "../storage/game-records.ts";

export type Kind = Game["game"];

/** A run is won with one word guessed, and a match with that and first place. */
export function outcomeOf(game: Game): { readonly won: boolean; readonly points: number } {
  if (game.game === "match") {
    return { won: game.place === 1 && countSolved(game.boards) > 0, points: game.points };
  }
  if (game.game === "wheel") {
    const { status, points } = foldWheel(game);
    return { won: status === "won", points };
  }
  const points = countSolved(boardsOf(game));
  return { won: points > 0, points };
}

/** A game may be set up days before it is played, so its last event gives its time. */
export function playedAt(game: Game): number {
  return (game.game === "match" ? undefined : game.events.at(-1)?.at) ?? game.createdAt;
}

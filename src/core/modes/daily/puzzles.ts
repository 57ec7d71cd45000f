import { gameOf } from "../../game/game.ts";
import { GAMES } from "../../games/list.ts";

/** A game's id, and the number of its boards if there are several: "doedle4". */
export type Puzzle = string;

export function puzzleOf({ game, rules }: { game: string; rules: { boards?: number } }): Puzzle {
  return (rules.boards ?? 1) > 1 ? game + rules.boards : game;
}

const ALL = GAMES.flatMap((game) => {
  const { id, daily } = game;
  return (
    daily?.boards.map((boards) => ({
      id: puzzleOf({ game: id, rules: { boards } }),
      game,
      daily,
      boards,
    })) ?? []
  );
}).sort((one, other) => one.boards - other.boards);

/** Each has a streak of its own, and a league chooses among them. */
export const PUZZLES = ALL.map(({ id }) => id) as readonly Puzzle[] as readonly [
  Puzzle,
  ...Puzzle[],
];

export function puzzleParts(puzzle: Puzzle): (typeof ALL)[number] {
  return gameOf(ALL, puzzle);
}

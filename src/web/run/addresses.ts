import type { Run } from "../../core/game/played.ts";
import { GAMES } from "../../core/games/list.ts";
import type { Puzzle } from "../../core/modes/daily/puzzles.ts";
import { puzzleOf, puzzleParts } from "../../core/modes/daily/puzzles.ts";

function withQuery(
  path: string,
  query: Record<string, string | number | false | undefined>,
): string {
  const set = Object.entries(query).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return set.length > 0 ? `${path}?${new URLSearchParams(set)}` : path;
}

export function puzzleRoute(puzzle: Puzzle, query: Record<string, string> = {}): string {
  const { game, boards } = puzzleParts(puzzle);
  return withQuery(`/daily/${game.id}`, { boards: boards > 1 && boards, ...query });
}

/** Where a new game of this kind is played. */
export function routeOfKind(game: string, inMatch: boolean, boards?: number): string {
  return inMatch
    ? withQuery("/r", { game: game !== GAMES[0].id && game })
    : withQuery(`/${game}`, { boards });
}

/** Where a run is played on. Null for a challenge, whose words are in its link. */
export function routeOfRun(run: Run): string | null {
  const { id, game, origin, rules } = run;
  if (origin.kind === "challenge") return null;
  if (origin.kind === "daily")
    return puzzleRoute(puzzleOf(run), { date: origin.date, language: rules.language });
  return withQuery(`/${game}`, {
    pack: origin.kind === "pack" && origin.id,
    boards: rules.boards,
    game: id,
  });
}

import type { BoardView } from "../../../core/doedle/board.ts";
import { isRefusal } from "../../../core/game.ts";
import { fetchReplay } from "../../../protocol/api.ts";
import type { MatchGame } from "../../storage/game-records.ts";
import { loadGame, saveGame } from "../../storage/games.ts";
import type { LiveRoom } from "../live-room.ts";

function idOf({ code }: LiveRoom, matchNumber: number): string {
  return `match-${code}-${matchNumber}`;
}

/** Stores the player's own side of a finished match, for the review and the statistics. */
export async function keepMatch(room: LiveRoom, matchNumber: number): Promise<MatchGame | null> {
  const id = idOf(room, matchNumber);
  const replay = await fetchReplay(
    location.origin,
    room.code,
    matchNumber,
    room.token ?? undefined,
    "own",
  );
  const stored = await loadGame(id);
  if (isRefusal(replay)) return stored?.game === "match" ? stored : null;
  const { viewer, words, ranking, rules, fromPack } = replay;
  const player = replay.players.find(({ seat }) => seat === viewer);
  const placing = ranking.find(({ seat }) => seat === viewer);
  if (!player || !placing) return null;

  const boards = player.boards.map(
    ({ number, status, rows }): BoardView => ({
      number,
      status,
      length: words[number]?.length ?? rules.length,
      word: words[number]?.word ?? null,
      hint: null,
      rows: rows.map(({ guess, marks }) => ({ guess: guess ?? "", marks })),
    }),
  );
  const createdAt = stored?.createdAt ?? Date.now();
  const { place, points } = placing;
  const players = ranking.length;
  const game: MatchGame = {
    game: "match",
    id,
    createdAt,
    rules,
    fromPack,
    place,
    players,
    points,
    boards,
  };
  saveGame(game);
  return game;
}

/** For a player who never saw the results, because the host had moved on before they were back. */
export async function keepMissedMatch(room: LiveRoom, matchNumber: number): Promise<void> {
  if (!(await loadGame(idOf(room, matchNumber)))) await keepMatch(room, matchNumber);
}

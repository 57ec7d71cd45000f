import { isEarned } from "../../../../core/engine/ranking.ts";
import { isRefusal } from "../../../../core/engine/refusal.ts";
import { fetchReplay } from "../../../../protocol/api.ts";
import { roomGame } from "../../../games/list.ts";
import type { PlayedGame } from "../../../kit/records/game-records.ts";
import { loadGame, saveGame } from "../../../kit/records/games.ts";
import type { LiveRoom } from "../../../kit/room/live-room.ts";

function idOf({ code }: LiveRoom, matchNumber: number): string {
  return `match-${code}-${matchNumber}`;
}

/** Stores the player's own side of a finished match, for the review and the statistics. */
export async function keepMatch(room: LiveRoom, matchNumber: number): Promise<PlayedGame | null> {
  const id = idOf(room, matchNumber);
  const token = room.token ?? undefined;
  const replay = await fetchReplay(location.origin, room.code, matchNumber, token, "own");
  const stored = await loadGame(id);
  if (isRefusal(replay)) return stored ?? null;
  const { players, ranking, fromPack } = replay;
  const placing = ranking.find(({ side }) => side === players[0]?.side);
  if (!placing) return null;
  const game = roomGame(replay.game).recordOf(replay, {
    id,
    createdAt: stored?.createdAt ?? Date.now(),
    fromPack,
    earned: isEarned(placing),
    place: placing.place,
    players: replay.sides,
    points: players[0]?.scores.at(-1)?.points ?? 0,
  });
  saveGame(game);
  return game;
}

export async function keepMissedMatch(room: LiveRoom, matchNumber: number): Promise<void> {
  if (!(await loadGame(idOf(room, matchNumber)))) await keepMatch(room, matchNumber);
}

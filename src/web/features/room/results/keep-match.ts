import { isRefusal } from "../../../../core/base/refusal.ts";
import type { KeptMatch } from "../../../../core/game/played.ts";
import { isEarned } from "../../../../core/match/ranking.ts";
import { loadPlayed, savePlayed } from "../../../data/played.ts";
import { roomGame } from "../../../games/rooms.ts";
import type { LiveRoom } from "../../../match/room/live-room.ts";
import { api } from "../../../ui/remote/api.ts";

function idOf({ code }: LiveRoom, matchNumber: number): string {
  return `match-${code}-${matchNumber}`;
}

/** Stores the player's own side of a finished match, for the review and the statistics. */
export async function keepMatch(room: LiveRoom, matchNumber: number): Promise<KeptMatch | null> {
  const id = idOf(room, matchNumber);
  const replay = await api().rooms.replay(room.code, matchNumber, {
    part: "own",
  });
  const stored = (await loadPlayed(id)) as KeptMatch | undefined;
  if (isRefusal(replay)) return stored ?? null;
  const { game, players, ranking, fromPack, sides } = replay;
  const placing = ranking.find(({ side }) => side === players[0]?.side);
  if (!placing) return null;
  const { points = players[0]?.scores.at(-1)?.points ?? 0, ...own } = roomGame(game).keep(replay);
  const outcome = { earned: isEarned(placing), place: placing.place, players: sides, points };
  const origin = { kind: "match", fromPack, ...outcome } as const;
  const kept = { id, game, createdAt: stored?.createdAt ?? Date.now(), origin, ...own };
  savePlayed(kept);
  return kept;
}

export async function keepMissedMatch(room: LiveRoom, matchNumber: number): Promise<void> {
  if (!(await loadPlayed(idOf(room, matchNumber)))) await keepMatch(room, matchNumber);
}

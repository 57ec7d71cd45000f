import type { Match } from "../match/match.ts";
import { bySeat } from "../match/match.ts";
import { GRACE_MS } from "./limits.ts";
import type { Room } from "./state.ts";

/**
 * From when the match no longer waits for those whose own time of grace is over. That takes a rival
 * whose connection has held for as long, so a failure of everyone's network takes nobody out of play,
 * in whatever order they drop and return. Null if nobody is due to be dropped.
 */
export function dropsDueAt({ members, pausedAt }: Room, match: Match): number | null {
  // Phones lock during a pause, and that must not end the word or the match.
  if (pausedAt !== null || !members.some(({ presence }) => presence === "gone")) return null;
  const players = bySeat(match.players);
  if (!members.some(({ seat, presence }) => presence === "gone" && players[seat]?.present))
    return null;
  const tied = new Set(match.round?.ties.flat());
  const rivals = members.filter(({ seat, bot, presence }) => {
    const player = players[seat];
    const plays = player && !player.left && (tied.size === 0 || tied.has(player.side));
    return plays && !bot && presence === "online";
  });
  if (rivals.length === 0) return null;
  return Math.min(...rivals.map(({ presenceSince }) => presenceSince)) + GRACE_MS;
}

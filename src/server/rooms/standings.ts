import { Encoder } from "@colyseus/schema";
import type { Room } from "../../core/room/state.ts";
import { viewStanding } from "../../core/room/view.ts";
import { SharedStanding, type SharedState } from "../../protocol/shared-state.ts";

// Holds a full room. The encoder grows by itself beyond that, but with a warning each time.
Encoder.BUFFER_SIZE = 32 * 1024;

/** Brings the state from `before` to `room`. Colyseus sends only the fields whose values differ. */
export function writeStandings({ standings }: SharedState, room: Room, before: Room): void {
  const players = room.match?.players ?? [];
  const earlier = before.match?.players ?? [];

  // The rules leave whatever an event does not touch as the same object.
  if (
    room.members !== before.members ||
    room.matchNumber !== before.matchNumber ||
    players.length !== earlier.length
  ) {
    const bySeat = new Map(players.map((player) => [player.seat, player]));
    for (const member of room.members) {
      const standing = viewStanding(room, member, bySeat.get(member.seat));
      const shared = standings[member.seat];
      if (shared) Object.assign(shared, standing);
      else standings.push(new SharedStanding(standing));
    }
    return;
  }
  const sameRound = room.match?.round === before.match?.round;
  for (const [index, player] of players.entries()) {
    if (sameRound && player === earlier[index]) continue;
    const member = room.members[player.seat];
    const shared = standings[player.seat];
    if (!member || !shared) continue;
    const { points, board, rows, order } = viewStanding(room, member, player);
    shared.points = points;
    shared.board = board;
    shared.rows = rows;
    shared.order = order;
  }
}

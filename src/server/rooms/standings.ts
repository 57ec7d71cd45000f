import { Encoder } from "@colyseus/schema";
import type { Player } from "../../core/doedle/match/state.ts";
import type { Member, Room } from "../../core/room/state.ts";
import { viewStanding } from "../../core/room/view.ts";
import { SharedStanding, type SharedState } from "../../protocol/shared-state.ts";

// Holds a full room. The encoder grows by itself beyond that, but with a warning each time.
Encoder.BUFFER_SIZE = 32 * 1024;

/** Brings the state from `before` to `room`. Colyseus sends only the fields whose values differ. */
export function writeStandings({ standings }: SharedState, room: Room, before: Room): void {
  const players = room.match?.players ?? [];
  const earlier = before.match?.players ?? [];
  const write = (member: Member | undefined, player: Player | undefined): void => {
    if (!member) return;
    const standing = viewStanding(room, member, player);
    const shared = standings[member.seat];
    if (shared) Object.assign(shared, standing);
    else standings.push(new SharedStanding(standing));
  };

  // The rules leave whatever an event does not touch as the same object.
  const onlyPlayersDiffer =
    room.members === before.members &&
    room.match?.round === before.match?.round &&
    room.matchNumber === before.matchNumber &&
    players.length === earlier.length;
  if (onlyPlayersDiffer) {
    for (const [index, player] of players.entries()) {
      if (player !== earlier[index]) write(room.members[player.seat], player);
    }
  } else {
    const bySeat = new Map(players.map((player) => [player.seat, player]));
    for (const member of room.members) write(member, bySeat.get(member.seat));
  }
}

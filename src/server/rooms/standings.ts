import { Encoder, type SchemaType, schema, t } from "@colyseus/schema";
import type { Room } from "../../core/room/state.ts";
import { viewStanding } from "../../core/room/view.ts";

// Holds a full room. The encoder grows by itself beyond that, but with a warning each time.
Encoder.BUFFER_SIZE = 32 * 1024;

const SharedStanding = schema(
  {
    seat: t.uint16(),
    name: t.string(),
    bot: t.string(),
    presence: t.string(),
    playing: t.boolean(),
    points: t.number(),
    board: t.string(),
    rows: t.uint8(),
    order: t.uint16(),
    totalPoints: t.number(),
    wins: t.number(),
  },
  "Standing",
);

/** The state that Colyseus shares with every client of a room, as patches. */
export const SharedState = schema({ standings: t.array(SharedStanding) }, "Standings");
export type SharedState = SchemaType<typeof SharedState>;

/** Colyseus notes the fields whose values differ, and sends only those. */
export function writeStandings({ standings }: SharedState, room: Room): void {
  const players = new Map(room.match?.players.map((player) => [player.seat, player]));
  for (const member of room.members) {
    const standing = viewStanding(room, member, players.get(member.seat));
    const shared = standings[member.seat];
    if (shared) Object.assign(shared, standing);
    else standings.push(new SharedStanding(standing));
  }
}

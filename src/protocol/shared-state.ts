import { type SchemaType, schema, t } from "@colyseus/schema";

/** Pages that are open during an upgrade know the fields by position, so add only at the end. */
export const SharedStanding = schema(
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

import type { Room } from "../state.ts";
import type { DuelFact } from "./state.ts";

const NO_SEAT = -1;

export function evolveDuel(room: Room, event: DuelFact): Room {
  if (event.type === "duel-paired") {
    const duel = { ...event.pairing, cutOff: [], outcome: null, changes: null };
    return { ...room, duel, host: NO_SEAT, owner: NO_SEAT, locked: true };
  }
  const { duel } = room;
  if (!duel) throw new Error("An event of a rated match stands outside one.");
  switch (event.type) {
    case "duel-cut-off":
      return { ...room, duel: { ...duel, cutOff: [...duel.cutOff, event.seat] } };
    case "duel-ended":
      return { ...room, duel: { ...duel, outcome: event.outcome } };
    case "duel-rated":
      return { ...room, duel: { ...duel, changes: event.changes } };
  }
}

/** Whoever is connected again has got over the server's break. */
export function withReturn(room: Room, seat: number): Room {
  const { duel } = room;
  if (!duel?.cutOff.includes(seat)) return room;
  return { ...room, duel: { ...duel, cutOff: duel.cutOff.filter((each) => each !== seat) } };
}

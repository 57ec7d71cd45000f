import { withPlaces } from "../../base/places.ts";
import type { Match, Side } from "../../match/match.ts";
import { isEarned } from "../../match/ranking.ts";
import type { Room } from "../state.ts";
import { POINTS_BY_PLACE } from "./programme.ts";
import type { Line } from "./state.ts";

function byPoints(lines: readonly Line[]): Line[] {
  return withPlaces(lines, (a, b) => b.points - a.points);
}

/** A side that is new comes in level with the last place. */
export function withSides(room: Room, table: readonly Line[], sides: readonly Side[]): Line[] {
  const { points = 0, place = 1 } = withoutKicked(room, table).at(-1) ?? {};
  const fresh = [...new Set(sides)].filter((side) => !table.some((line) => line.side === side));
  return [...table, ...fresh.map((side) => ({ side, points, place, gain: 0, climb: 0 }))];
}

/** Someone who was kicked keeps their line in case they are let back, and takes nobody's place. */
export function withoutKicked({ members, teams }: Room, table: readonly Line[]): Line[] {
  const kept = table.filter(({ side }) => teams[0] || members[side]?.presence !== "kicked");
  return withPlaces(kept, (a, b) => a.place - b.place);
}

function withClimbs(before: readonly Line[], after: readonly Line[]): Line[] {
  // At the start all share first place, from which nobody has fallen.
  const hadOrder = before.some(({ points }) => points > 0);
  return after.map((line) => {
    const was = before.find(({ side }) => side === line.side)?.place ?? line.place;
    return { ...line, climb: hadOrder ? was - line.place : 0 };
  });
}

/** Whoever shares a device in a round that needs one each has played along, and gets the same points. */
export function afterRound(
  room: Room,
  table: readonly Line[],
  match: Match,
  times: number,
): Line[] {
  const gainOf = (side: Side): number => {
    const placing = match.ranking.find((each) => each.side === side);
    const keeper = room.teams[0] ? undefined : room.members[side]?.keeper;
    if (!placing) return keeper === undefined ? 0 : gainOf(keeper);
    const points = POINTS_BY_PLACE[Math.min(placing.place, POINTS_BY_PLACE.length) - 1] ?? 0;
    return isEarned(placing) ? points * times : 0;
  };
  const added = table.map((line) => {
    const gain = gainOf(line.side);
    return { ...line, gain, points: line.points + gain };
  });
  return withClimbs(table, byPoints(added));
}

/** Sudden death earns no points. It orders those who had the most. */
export function afterPlayOff(table: readonly Line[], { ranking }: Match): Line[] {
  const orderOf = ({ side }: Line): number =>
    ranking.find((placing) => placing.side === side)?.place ?? ranking.length + 1;
  return withPlaces(table, (a, b) => b.points - a.points || orderOf(a) - orderOf(b));
}

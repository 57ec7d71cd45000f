// The players of one edition of an arena, and their points.

import { withPlaces } from "../base/places.ts";
import { refuse } from "../base/refusal.ts";
import type { ArenaRefusal, Champions } from "./arena.ts";

export const MAX_ARENA_PLAYERS = 500;
const ARENA_POINTS = { win: 2, inARow: 3, draw: 1 };
/** The win from which a run of them pays more. */
export const STREAK = 3;
/** For pairing, a point counts as much as this many points of rating. */
const POINT_AS_RATING = 50;

export interface Entrant {
  readonly holder: string;
  readonly points: number;
  readonly wins: number;
  readonly matches: number;
  /** Wins in a row. */
  readonly streak: number;
  readonly lastRival?: string;
  /** The ids of their latest matches, by which a result that comes again is recognised. */
  readonly counted: readonly string[];
}

/** In the order of their coming. */
export type Field = readonly Entrant[];

export type FieldEvent =
  | { readonly type: "entered"; readonly holder: string }
  /** `players` are places in the field, and `score` is the first one's. */
  | {
      readonly type: "played";
      readonly id: string;
      readonly players: readonly [number, number];
      readonly score: number;
    };

export function entrantAmong(field: Field, holders: readonly string[]): Entrant | undefined {
  return field.find(({ holder }) => holders.includes(holder));
}

/** `holders` are all the hashes of the person who enters as `holder`. */
export function enter(
  field: Field,
  holder: string,
  holders: readonly string[],
): FieldEvent[] | ArenaRefusal {
  if (entrantAmong(field, holders)) return [];
  return field.length < MAX_ARENA_PLAYERS ? [{ type: "entered", holder }] : refuse("arena-full");
}

export function noteResult(
  field: Field,
  id: string,
  holders: readonly string[],
  score: number,
): FieldEvent[] {
  const [one = -1, other = -1] = holders.map((holder) =>
    field.findIndex((entrant) => entrant.holder === holder),
  );
  const isNew = field[one]?.counted.includes(id) === false && other >= 0;
  return isNew ? [{ type: "played", id, players: [one, other], score }] : [];
}

function afterMatch(entrant: Entrant, id: string, rival: Entrant, score: number): Entrant {
  const streak = score === 1 ? entrant.streak + 1 : 0;
  const forWin = streak >= STREAK ? ARENA_POINTS.inARow : ARENA_POINTS.win;
  return {
    ...entrant,
    points: entrant.points + (score === 1 ? forWin : score > 0 ? ARENA_POINTS.draw : 0),
    wins: entrant.wins + Number(score === 1),
    matches: entrant.matches + 1,
    streak,
    lastRival: rival.holder,
    counted: [...entrant.counted, id].slice(-5),
  };
}

export function evolveField(field: Field, event: FieldEvent): Field {
  if (event.type === "entered") {
    const { holder } = event;
    return [...field, { holder, points: 0, wins: 0, matches: 0, streak: 0, counted: [] }];
  }
  const { id, players, score } = event;
  const [one, other] = players.map((place) => field[place]) as [Entrant, Entrant];
  return field
    .with(players[0], afterMatch(one, id, other, score))
    .with(players[1], afterMatch(other, id, one, 1 - score));
}

/** By points, and then by who has needed fewer matches for them. Nobody without a point stands above another. */
export function rankField<Line extends Entrant>(
  field: readonly Line[],
): (Line & { place: number })[] {
  return withPlaces(field, (a, b) => b.points - a.points || (a.points && a.matches - b.matches));
}

export function championsOf(field: Field, startsAt: number): Champions | null {
  const best = rankField(field).filter(({ place, points }) => place === 1 && points > 0);
  const holders = best.map(({ holder }) => holder);
  return best[0] ? { startsAt, holders, points: best[0].points } : null;
}

/** Pairs by score. The rating only orders those with the same. */
export function strengthOf({ points }: Entrant, rating: number): number {
  return points * POINT_AS_RATING + rating / 100;
}

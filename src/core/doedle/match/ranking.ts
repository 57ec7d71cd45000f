import type { Player, Round, Seat } from "./state.ts";

/** Why a player stands where they do among those with the same points. */
export type Reason =
  | { readonly by: "points" | "left" | "no-guess" }
  /** `word` counts the words of sudden death from 1; `order` is within the player's own tie. */
  | { readonly by: "solved"; readonly word: number; readonly order: number }
  | { readonly by: "unsolved"; readonly word: number };

export interface Placing {
  readonly seat: Seat;
  /** Shared places leave a gap: 1, 2, 2, 4. */
  readonly place: number;
  readonly points: number;
  readonly reason: Reason;
}

const PODIUM_PLACES = 3;

/** Splits every shared place by a key, lowest first, and numbers the places afresh. */
function split(ranking: readonly Placing[], keyOf: (placing: Placing) => number): Placing[] {
  const compare = (a: Placing, b: Placing): number => a.place - b.place || keyOf(a) - keyOf(b);
  let place = 0;
  return ranking.toSorted(compare).map((placing, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, placing) !== 0) place = index + 1;
    return { ...placing, place };
  });
}

function sitsOut({ reason }: Placing): boolean {
  return reason.by === "left" || reason.by === "no-guess";
}

/** The ties that play the next word of sudden death, after `played` such words. */
export function openTies(ranking: readonly Placing[], played: number): Seat[][] {
  const ties = new Map<number, Seat[]>();
  for (const placing of ranking) {
    if (sitsOut(placing) || (played > 0 && placing.place > PODIUM_PLACES)) continue;
    ties.set(placing.place, [...(ties.get(placing.place) ?? []), placing.seat]);
  }
  return [...ties.values()].filter((tie) => tie.length > 1);
}

/** Those who have left or never guessed drop below the rest of the tie that they would play in. */
export function benchAbsent(
  ranking: readonly Placing[],
  players: readonly Player[],
  played: number,
): Placing[] {
  const tied = new Set(openTies(ranking, played).flat());
  const judged = ranking.map((placing): Placing => {
    const player = players.find(({ seat }) => seat === placing.seat);
    if (!player || !tied.has(player.seat)) return placing;
    if (player.left) return { ...placing, reason: { by: "left" } };
    const guessed = player.boards.some(({ rows }) => rows.length > 0);
    return guessed ? placing : { ...placing, reason: { by: "no-guess" } };
  });
  return split(judged, (placing) => Number(sitsOut(placing)));
}

export function rankByPoints(players: readonly Player[]): Placing[] {
  return split(
    players.map(({ seat, points }) => ({ seat, points, place: 1, reason: { by: "points" } })),
    ({ points }) => -points,
  );
}

export function rankBySolving(ranking: readonly Placing[], round: Round, word: number): Placing[] {
  const judged = ranking.map((placing): Placing => {
    const tie = round.ties.find((seats) => seats.includes(placing.seat));
    if (!tie) return placing;
    const order = round.solvers.filter((seat) => tie.includes(seat)).indexOf(placing.seat) + 1;
    return { ...placing, reason: order ? { by: "solved", word, order } : { by: "unsolved", word } };
  });
  return split(judged, ({ reason }) => (reason.by === "solved" ? reason.order : judged.length + 1));
}

export function withoutSeat(ranking: readonly Placing[], seat: Seat): Placing[] {
  return split(
    ranking.filter((placing) => placing.seat !== seat),
    () => 0,
  );
}

/** A place in a match where the player found no word at all is nothing to celebrate. */
export function isEarned({ points, reason }: Placing): boolean {
  return points > 0 || reason.by === "solved";
}

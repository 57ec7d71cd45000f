import { groupBy } from "../base/group.ts";
import { withPlaces } from "../base/places.ts";
import type { MatchForm } from "./form.ts";
import type { Contestant, Match, Round, Side } from "./match.ts";
import { bySeat } from "./match.ts";

/** Why a side stands where it does among those with the same points. */
export type Reason =
  | { readonly by: "points" | "left" | "no-guess" }
  /** `word` counts the words of sudden death from 1; `order` is within the side's own tie. */
  | { readonly by: "solved"; readonly word: number; readonly order: number }
  | { readonly by: "unsolved"; readonly word: number };

export interface Placing {
  readonly side: Side;
  /** Shared places leave a gap: 1, 2, 2, 4. */
  readonly place: number;
  readonly points: number;
  readonly reason: Reason;
  /** How many have this place. It is given only in a ranking that leaves some of them out. */
  readonly among?: number;
}

const PODIUM_PLACES = 3;

/** Splits every shared place by a key, lowest first, and numbers the places afresh. */
function split(ranking: readonly Placing[], keyOf: (placing: Placing) => number): Placing[] {
  return withPlaces(ranking, (a, b) => a.place - b.place || keyOf(a) - keyOf(b));
}

export function sitsOut({ reason }: Pick<Placing, "reason">): boolean {
  return reason.by === "left" || reason.by === "no-guess";
}

/** The ties that play the match's next word of sudden death. */
export function openTies(
  ranking: readonly Placing[],
  { rules, suddenDeathWords: played }: Match,
): Side[][] {
  if (rules.suddenDeath === "none" || played === rules.suddenDeathWords) return [];
  const podiumOnly = played > 0 || rules.suddenDeath === "podium";
  const lastPlace = rules.playOff ? 1 : podiumOnly ? PODIUM_PLACES : Infinity;
  const playing = ranking.filter((placing) => !sitsOut(placing) && placing.place <= lastPlace);
  return [...groupBy(playing, ({ place }) => place).values()]
    .filter((tie) => tie.length > 1)
    .map((tie) => tie.map(({ side }) => side));
}

/** Those who have left, or could have moved and never did, drop below the rest of their tie. */
export function benchAbsent(game: MatchForm, ranking: readonly Placing[], match: Match): Placing[] {
  const { players } = match;
  const tied = new Set(openTies(ranking, match).flat());
  const staying = new Set(players.filter(({ left }) => !left).map(({ side }) => side));
  // A play-off is reached by earlier matches, so holding back in it is no sign of absence.
  const isWilling = (player: Contestant): unknown =>
    player.moves.length > 0 || match.rules.playOff || game.hadNoTurn?.(match, player);
  const willing = new Set(players.filter(isWilling).map(({ side }) => side));
  const judged = ranking.map((placing): Placing => {
    if (!tied.has(placing.side)) return placing;
    if (!staying.has(placing.side)) return { ...placing, reason: { by: "left" } };
    return willing.has(placing.side) ? placing : { ...placing, reason: { by: "no-guess" } };
  });
  return split(judged, (placing) => Number(sitsOut(placing)));
}

/** The ranking at the end of regular play, and at any moment of it on a screen or in a replay. */
export function rankByPoints(sides: readonly Pick<Placing, "side" | "points">[]): Placing[] {
  return split(
    sides
      .toSorted((a, b) => a.side - b.side)
      .map(({ side, points }) => ({ side, points, place: 1, reason: { by: "points" } })),
    ({ points }) => -points,
  );
}

/** By points, for a match without teams that is called off. The one who concedes it comes last. */
export function rankConceded({ players }: Match, concedes: Side | undefined): Placing[] {
  const ranking = rankByPoints(players).map(
    (placing): Placing =>
      placing.side === concedes ? { ...placing, place: Infinity, reason: { by: "left" } } : placing,
  );
  return renumber(ranking);
}

/** In the order of their first solvers. */
export function solvingSides({ players }: Match, { solvers }: Round): Set<Side> {
  const seated = bySeat(players);
  return new Set(solvers.flatMap((seat) => seated[seat]?.side ?? []));
}

export function rankBySolving(match: Match, round: Round): Placing[] {
  const word = match.suddenDeathWords;
  // A kick may have left one alone in its tie.
  const ties = round.ties.filter((tie) => tie.length > 1);
  const tieOf = new Map(ties.flatMap((tie) => tie.map((side) => [side, tie] as const)));
  const solved = [...groupBy(solvingSides(match, round), (side) => tieOf.get(side)).values()];
  const orders = new Map(
    solved.flatMap((sides) => sides.map((side, at) => [side, at + 1] as const)),
  );
  const judged = match.ranking.map((placing): Placing => {
    if (!tieOf.has(placing.side)) return placing;
    const order = orders.get(placing.side);
    return { ...placing, reason: order ? { by: "solved", word, order } : { by: "unsolved", word } };
  });
  return split(judged, ({ reason }) => (reason.by === "solved" ? reason.order : judged.length + 1));
}

/** For sudden death once a pack is used up: of the match's words, the one that the fewest tied players found. */
export function leastFound<State extends Match, Word>(
  match: State,
  words: readonly Word[],
  nameOf: (word: Word) => string,
  foundBy: (player: State["players"][number]) => string[],
): Word {
  const tied = new Set(openTies(match.ranking, match).flat());
  const finds = new Map<string, number>();
  for (const name of match.players.filter(({ side }) => tied.has(side)).flatMap(foundBy)) {
    finds.set(name, (finds.get(name) ?? 0) + 1);
  }
  // Of equals, the one that was played longest ago.
  const lastPlayed = new Map(words.map((word, number) => [nameOf(word), number]));
  const rank = (word: Word): number =>
    (finds.get(nameOf(word)) ?? 0) * words.length + (lastPlayed.get(nameOf(word)) ?? 0);
  return words.reduce((least, word) => (rank(word) < rank(least) ? word : least));
}

/** Closes the gaps that sides leave when they are taken out. */
export function renumber(ranking: readonly Placing[]): Placing[] {
  return split(ranking, () => 0);
}

/** The one verdict on who has won. Empty if nobody found anything. */
export function winnersOf(ranking: readonly Placing[]): Side[] {
  return ranking
    .filter((placing) => placing.place === 1 && isEarned(placing))
    .map(({ side }) => side);
}

/** A place in a match where the player found no word at all is nothing to celebrate. */
export function isEarned({ points, reason }: Placing): boolean {
  return points > 0 || reason.by === "solved";
}

export function countAt(ranking: readonly Placing[], place: number): number {
  const placed = ranking.filter((placing) => placing.place === place);
  return placed[0]?.among ?? placed.length;
}

import { groupBy } from "../../base/group.ts";
import { sum } from "../../base/sums.ts";
import type { Feat, MatchForm } from "../../match/form.ts";
import type { Match, Seat } from "../../match/match.ts";
import type { Award, Night } from "./state.ts";

/** What is left to say of someone who has done nothing else. */
const MOVES = "moves";

const KEEP = { sum: (...values: number[]) => sum(values), most: Math.max, least: Math.min };

function merged(feats: readonly Feat[]): Feat[] {
  const real = feats.filter(({ value }) => value > 0);
  return [...groupBy(real, ({ id }) => id).values()].map((alike) => {
    const { id, keep } = alike[0] as Feat;
    return { id, keep, value: KEEP[keep](...alike.map(({ value }) => value)) };
  });
}

/** Adds what each player did in a match. */
export function withFeats(feats: Night["feats"], game: MatchForm, match: Match): Night["feats"] {
  const added = match.players.map((player): [Seat, Feat[]] => [
    player.seat,
    merged([
      ...(feats[player.seat] ?? []),
      ...(game.feats?.(match, player) ?? []),
      { id: MOVES, value: player.moveCount, keep: "sum" },
    ]),
  ]);
  return { ...feats, ...Object.fromEntries(added) };
}

/**
 * One award for everyone who has made a move. Each goes first to whoever did best at it, and a rare
 * feat goes before a common one. No two get the same for as long as there is another to give.
 */
export function handOutAwards(feats: Night["feats"], seats: readonly Seat[]): Award[] {
  const all = seats.flatMap((seat) => (feats[seat] ?? []).map((feat) => ({ ...feat, seat })));
  const claims = [...groupBy(all, ({ id }) => id).values()]
    .flatMap((rivals) =>
      rivals.map((claim) => {
        const sign = claim.keep === "least" ? -1 : 1;
        const behind = rivals.filter(({ value }) => sign * value > sign * claim.value).length;
        return { ...claim, behind, rivals: rivals.length };
      }),
    )
    .sort((a, b) => a.behind - b.behind || a.rivals - b.rivals);
  const given = new Map<Seat, Award>();
  const isFree = (id: string): boolean => ![...given.values()].some((award) => award.id === id);
  const passes = [
    (id: string) => id !== MOVES && isFree(id),
    (id: string) => id !== MOVES,
    () => true,
  ];
  for (const mayGive of passes) {
    for (const { seat, id, value } of claims)
      if (!given.has(seat) && mayGive(id)) given.set(seat, { seat, id, value });
  }
  return seats.flatMap((seat) => given.get(seat) ?? []);
}

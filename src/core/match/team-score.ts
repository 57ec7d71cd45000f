import { groupBy } from "../base/group.ts";
import { sum } from "../base/sums.ts";
import type { Contestant, Match, Part, Seat, Side } from "./match.ts";
import { changePlayer, playerAt } from "./match.ts";

/*
 * A team's score is the sum, over the words, of the mean of the members who took part in each.
 * Nobody is added to a word once the team has scored on it, so the score never falls.
 */

function keepsParts({ rules, stage }: Match): boolean {
  return rules.meanByWord === true && stage === "regular";
}

function partIn({ parts }: Contestant, word: number): Part | undefined {
  return parts?.findLast((part) => part.word === word);
}

/** These players count in the word from now on, unless it turns out that they sat it out. */
export function countInWord<State extends Match>(
  match: State,
  seats: readonly Seat[],
  word: number,
): State {
  if (!keepsParts(match)) return match;
  const counted = new Set(seats);
  const players = match.players.map((player) =>
    counted.has(player.seat) && !partIn(player, word)
      ? { ...player, parts: [...(player.parts ?? []), { word, points: 0, sure: false }] }
      : player,
  );
  return { ...match, players };
}

/**
 * For play at one's own pace. The first of a team to reach a word brings along those who are on
 * their way to it. Anyone else counts in it only if they get there before the team has scored on it.
 */
export function reachWord<State extends Match>(match: State, seat: Seat, word: number): State {
  const player = keepsParts(match) && playerAt(match, seat);
  if (!player || partIn(player, word)) return match;
  const team = match.players.filter(({ side }) => side === player.side);
  const parts = team.flatMap((member) => partIn(member, word) ?? []);
  if (parts.some(({ points }) => points > 0)) return match;
  const behind = team.filter((member) => !parts[0] && member.present && member.parts?.length);
  return countInWord(match, [seat, ...behind.map((member) => member.seat)], word);
}

export function notePlayed<State extends Match>(
  match: State,
  seat: Seat,
  word: number,
  gain: number,
): State {
  if (!keepsParts(match)) return match;
  return changePlayer<Match>(match, seat, ({ parts }) => ({
    parts: parts?.map((part) =>
      part.word === word ? { word, points: part.points + gain, sure: true } : part,
    ),
  })) as State;
}

/** Once a word is over, someone without a move on it counts only if they were there and playing. */
export function settleParts(match: Match): Match {
  if (!keepsParts(match)) return match;
  const players = match.players.map((player) => {
    const { parts = [], present, moves } = player;
    const kept = present && moves.length > 0 ? parts : parts.filter(({ sure }) => sure);
    return { ...player, parts: kept.map((part) => (part.sure ? part : { ...part, sure: true })) };
  });
  return { ...match, players };
}

/** In a match that was begun without `meanByWord`, whoever moved counts in all of it, as word 0. */
export function partsOf(
  { rules }: Match,
  { parts = [], moves, points }: Contestant,
): readonly Part[] {
  if (rules.meanByWord) return parts;
  return moves.length > 0 ? [{ word: 0, points, sure: true }] : [];
}

const headcounts = new WeakMap<Match, Map<Side, number[]>>();

/** By team and word. Someone who was kicked after the teams were ranked is still in that score. */
function headcountsOf(match: Match): Map<Side, number[]> {
  let counts = headcounts.get(match);
  if (counts) return counts;
  counts = new Map();
  for (const player of [...match.players, ...match.removed.filter(({ placing }) => placing)]) {
    const team = counts.get(player.side) ?? [];
    counts.set(player.side, team);
    for (const { word } of partsOf(match, player)) team[word] = (team[word] ?? 0) + 1;
  }
  headcounts.set(match, counts);
  return counts;
}

/** What one point of a player on a word adds to their side's score. */
export function weightOf(match: Match, player: Contestant, word: number): number {
  const { teams, pooled, meanByWord } = match.rules;
  if (!teams || pooled) return 1;
  if (meanByWord && !partIn(player, word)) return 0;
  return 1 / (headcountsOf(match).get(player.side)?.[meanByWord ? word : 0] ?? 1);
}

/** What a player has added to their side's score. */
export function shareOf(match: Match, player: Contestant): number {
  if (!match.rules.teams || match.rules.pooled) return player.points;
  const counts = headcountsOf(match).get(player.side) ?? [];
  return sum(partsOf(match, player).map(({ word, points }) => points / (counts[word] ?? 1)));
}

/** Rounded as it is shown, so that equal figures are a tie, in whatever order they were added. */
export function roundScore(score: number): number {
  return Math.round(100 * score + 1e-6) / 100;
}

export function scoreSides(
  players: readonly { side: Side; share: number }[],
): { side: Side; points: number }[] {
  return [...groupBy(players, ({ side }) => side)].map(([side, members]) => ({
    side,
    points: roundScore(sum(members.map(({ share }) => share))),
  }));
}

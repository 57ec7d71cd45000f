import { groupBy } from "../../../core/base/group.ts";
import { sum } from "../../../core/base/sums.ts";
import type { Placing } from "../../../core/match/ranking.ts";
import { rankByPoints, winnersOf } from "../../../core/match/ranking.ts";
import { roundScore } from "../../../core/match/team-score.ts";
import type { Replay } from "../../../core/room/replay.ts";
import type { Named } from "../room/Name.tsx";
import { nameSide } from "../room/order.ts";
export type Track<Played extends Replay = Replay> = Played["players"][number] & {
  readonly team?: number;
};

/** A side with its score over time. Without teams it is a player's track. */
export type Racer = Named & Pick<Track, "side" | "scores">;

export interface Timeline<Played extends Replay = Replay> {
  readonly replay: Played;
  /** The viewer, then the others in their final order, so that no board moves during playback. */
  readonly tracks: readonly Track<Played>[];
  readonly racers: readonly Racer[];
}

export function timelineOf(replay: Replay): Timeline {
  const { players, ranking, viewer, rules } = replay;
  const bySide = groupBy(players, ({ side }) => side);
  const tracks = ranking
    .flatMap(({ side }) => bySide.get(side) ?? [])
    .map((player) => ({ ...player, team: rules.teams ? player.side : undefined }))
    .sort((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer));
  const team = ({ side }: Placing): Racer => {
    const members = tracks.filter((track) => track.side === side);
    const times = members.flatMap(({ scores }) => scores.map(({ at }) => at)).sort((a, b) => a - b);
    const scores = times.map((at) => {
      const shares = members.map((member) => scoreAt({ scores: member.shares }, at));
      return { at, points: roundScore(sum(shares)) };
    });
    return { ...nameSide([], rules, side), side, scores };
  };
  return { replay, tracks, racers: rules.teams ? ranking.map(team) : tracks };
}

export function scoreAt({ scores }: Pick<Racer, "scores">, time: number): number {
  return scores.findLast(({ at }) => at <= time)?.points ?? 0;
}

/** The number of the word or phrase that is in play at a time. */
export function openAt(rounds: readonly { readonly openedAt: number }[], time: number): number {
  return Math.max(
    0,
    rounds.findLastIndex(({ openedAt }) => openedAt <= time),
  );
}

/** Which line of the chart is the player's. */
export function lineOf({ racers }: Timeline, { side }: Track): number {
  return racers.findIndex((racer) => racer.side === side);
}

/** By points, until the final ranking takes over at the very end. */
function rankingAt({ replay, racers }: Timeline, time: number): readonly Placing[] {
  if (time >= replay.durationMs) return replay.ranking;
  return rankByPoints(racers.map((racer) => ({ side: racer.side, points: scoreAt(racer, time) })));
}

/** Ranks once for all the boards of a frame. */
export function placesAt(timeline: Timeline, time: number): (track: Track) => number {
  const ranking = rankingAt(timeline, time);
  return (track) => ranking.find(({ side }) => side === track.side)?.place ?? 0;
}

/** Nobody leads before the first point. */
export function leadersAt(timeline: Timeline, time: number): Racer[] {
  const first = winnersOf(rankingAt(timeline, time));
  return timeline.racers.filter(({ side }) => first.includes(side));
}

/** Each time that a different side went ahead alone. */
export function leadChanges({ racers }: Timeline): { at: number; leader: Racer }[] {
  const changes: { at: number; leader: Racer }[] = [];
  const scores = racers.flatMap((racer) => racer.scores.map((score) => ({ ...score, racer })));
  const points = new Map<Racer, number>();
  for (const score of scores.sort((a, b) => a.at - b.at)) {
    points.set(score.racer, score.points);
    const most = Math.max(Number.MIN_VALUE, ...points.values());
    const [leader, level] = [...points.keys()].filter((racer) => points.get(racer) === most);
    if (leader && !level && leader !== changes.at(-1)?.leader)
      changes.push({ at: score.at, leader });
  }
  return changes;
}

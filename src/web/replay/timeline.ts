import { COUNT_IN_MS } from "../../core/doedle/match/state.ts";
import type { Replay, ReplayBoard, ReplayPlayer } from "../../core/room/replay.ts";

export interface Track extends ReplayPlayer {
  readonly finalPlace: number;
  /** When each point was won. Sudden death adds none. */
  readonly pointsAt: readonly number[];
}

export interface Timeline {
  readonly replay: Replay;
  /** The viewer, then the others in their final order, so that no board moves during playback. */
  readonly tracks: readonly Track[];
  readonly suddenDeathAt: number | null;
}

export function timelineOf(replay: Replay): Timeline {
  const { players, ranking, words, viewer } = replay;
  const isSuddenDeath = ({ number }: ReplayBoard): boolean => words[number]?.suddenDeath ?? false;
  const tracks = ranking.flatMap(({ seat, place }): Track[] => {
    const player = players.find((other) => other.seat === seat);
    if (!player) return [];
    const pointsAt = player.boards
      .filter((board) => board.status === "solved" && !isSuddenDeath(board))
      .map(lastMoveAt);
    return [{ ...player, finalPlace: place, pointsAt }];
  });
  const deciders = players.flatMap(({ boards }) => boards.filter(isSuddenDeath));
  const opensAt = Math.min(...deciders.map(({ openedAt }) => openedAt));
  return {
    replay,
    tracks: tracks.toSorted((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer)),
    suddenDeathAt: deciders.length > 0 ? Math.min(opensAt, replay.durationMs) : null,
  };
}

function lastMoveAt({ rows, openedAt }: ReplayBoard): number {
  return rows.at(-1)?.at ?? openedAt;
}

export function scoreAt({ pointsAt }: Track, time: number): number {
  return pointsAt.findLastIndex((at) => at <= time) + 1;
}

/** By points, which may be shared, until the final ranking takes over at the very end. */
export function placeAt({ replay, tracks }: Timeline, track: Track, time: number): number {
  if (time >= replay.durationMs) return track.finalPlace;
  const score = scoreAt(track, time);
  return 1 + tracks.filter((other) => scoreAt(other, time) > score).length;
}

/** Nobody leads before the first point. */
export function leadersAt({ replay, tracks }: Timeline, time: number): Track[] {
  if (time >= replay.durationMs) return tracks.filter(({ finalPlace }) => finalPlace === 1);
  const most = Math.max(1, ...tracks.map((track) => scoreAt(track, time)));
  return tracks.filter((track) => scoreAt(track, time) === most);
}

/**
 * The board on show. In a Sprint the next word opens the instant that one ends, so the old board
 * stays for the length of a count-in, or until the next guess, for its last row to be seen.
 */
export function boardAt({ boards }: Track, time: number): ReplayBoard | undefined {
  return boards.findLast(({ number, openedAt, rows }, index) => {
    const lastGuessAt = boards[index - 1]?.rows.at(-1)?.at ?? -Infinity;
    const shownAt = Math.min(lastGuessAt + COUNT_IN_MS, rows[0]?.at ?? Infinity);
    return number === 0 || Math.max(openedAt, shownAt) <= time;
  });
}

/** The number of the word that is being played together; null in a Sprint's regular play. */
export function sharedWordAt({ replay, tracks }: Timeline, time: number): number | null {
  const number = Math.max(0, ...tracks.map((track) => boardAt(track, time)?.number ?? 0));
  return replay.rules.format === "classic" || replay.words[number]?.suddenDeath ? number : null;
}

/** Each time that a different player went ahead alone. */
export function leadChanges({ tracks }: Timeline): { at: number; leader: Track }[] {
  const changes: { at: number; leader: Track }[] = [];
  const most = Math.max(0, ...tracks.map(({ pointsAt }) => pointsAt.length));
  for (let point = 0; point < most; point++) {
    const timeOf = ({ pointsAt }: Track): number => pointsAt[point] ?? Infinity;
    const leader = tracks.reduce((first, track) => (timeOf(track) < timeOf(first) ? track : first));
    if (leader !== changes.at(-1)?.leader) changes.push({ at: timeOf(leader), leader });
  }
  return changes;
}

/** The times of these players' guesses, in order. */
export function guessTimes(tracks: readonly Track[]): number[] {
  return tracks
    .flatMap(({ boards }) => boards.flatMap(({ rows }) => rows.map(({ at }) => at)))
    .sort((a, b) => a - b);
}

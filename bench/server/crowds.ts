// Workloads in which very many do the same at one moment.
import { MAX_BOTS } from "../../src/core/room/limits.ts";
import type { Running } from "../../test/support/processes.ts";
import { until } from "../../test/support/until.ts";
import { applyLoad, type Load } from "./load.ts";
import { openDoedleRoom, openWheelRoom, type RealRoom } from "./rooms.ts";
import { measureLoad, openMany, type PlayResult, SECONDS_PER_GUESS } from "./scenarios.ts";

const TEAMS = 4;
const WARM_UP_SECONDS = 4;
const SPRINT = { format: "sprint" };

export interface HallResult extends PlayResult {
  readonly room: RealRoom;
  readonly joinMs: number;
  /** To each player. */
  readonly bytesPerSecond: number;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function begin({ players, start }: RealRoom): Promise<void> {
  await start();
  await until(() => players.every((player) => player.isReady()));
}

/** One room whose players all join at once, and then play in teams: a Sprint, or All at once. */
export async function measureHall(
  server: Running,
  game: "doedle" | "wheel",
  size: number,
  seconds: number,
): Promise<HallResult> {
  const start = performance.now();
  const room = await (game === "wheel"
    ? openWheelRoom(server.origin, size)
    : openDoedleRoom(server.origin, size, SPRINT));
  const joinMs = performance.now() - start;
  await room.host.command({ type: "teams", count: TEAMS });
  await begin(room);
  // Twice the usual pace, so that the players are spread over the standings when it counts.
  await applyLoad(room.players, (2 * size) / SECONDS_PER_GUESS, WARM_UP_SECONDS);
  const result = await measureLoad(server, room.players, seconds);
  return { ...result, room, joinMs, bytesPerSecond: (result.bytes * result.perSecond) / size };
}

/** From the host's end of a word until every player has the next. */
export function timeTurn({ host, players }: RealRoom): Promise<number> {
  const number = host.wordNumber;
  return timed(async () => {
    await host.command({ type: "end-word", wordNumber: number ?? null });
    await until(() => players.every(({ wordNumber }) => wordNumber !== number));
  });
}

/** From the kill until every player is online again, the server's own start included. */
export function timeReturn(
  { players }: RealRoom,
  restart: () => Promise<unknown>,
): Promise<number> {
  return timed(async () => {
    await restart();
    await until(() => players.every(({ joins }) => joins > 1), 60_000);
  });
}

/** The replies in one room while many others, each full of hard bots, start together. */
export async function measureBesideBots(
  server: Running,
  count: number,
  seconds: number,
): Promise<Load> {
  const rooms = await openMany(count, MAX_BOTS, async () => {
    const room = await openDoedleRoom(server.origin, 1);
    const addBot = (): Promise<void> => room.host.command({ type: "add-bot", level: "hard" });
    await Promise.all(Array.from({ length: MAX_BOTS }, addBot));
    return room;
  });
  const other = await openDoedleRoom(server.origin, 40, SPRINT);
  await begin(other);
  const [load] = await Promise.all([
    applyLoad(other.players, 50, seconds),
    ...rooms.map(({ start }) => start()),
  ]);
  for (const player of [...rooms, other].flatMap(({ players }) => players)) player.close();
  return load;
}

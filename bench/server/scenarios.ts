import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { groupBy } from "../../src/core/base/group.ts";
import { createLog } from "../../src/server/log.ts";
import { openStore } from "../../src/server/store/open.ts";
import { storedHistory } from "../../test/support/history.ts";
import type { Running } from "../../test/support/processes.ts";
import { applyLoad, type Guesser, type Load, type OpenRoom } from "./load.ts";
import type { Reading } from "./probe.ts";
import { openDoedleRoom } from "./rooms.ts";
import { acknowledged, staleMs } from "./table.ts";

/** Each player guesses this often on average, so 5,000 of them make 1,000 guesses a second. */
export const SECONDS_PER_GUESS = 5;
const WARM_UP_SECONDS = 10;
/** A relay has no count-in to wait out, so this gives it as many guesses to warm up on. */
const RELAY_WARM_UP_SECONDS = 6;
/** Rooms start at different moments, so that their rounds do not all turn at once. */
const STAGGER_MS = 5000;
const JOINING_AT_ONCE = 100;
/** One full period of a lobby's heartbeat. */
const IDLE_SECONDS = 45;
const UNLOADED_AFTER_MS = 18_000;

export interface PlayResult extends Load {
  readonly players: number;
  readonly cpuUs: number;
  readonly generatorCpuUs: number;
  readonly bytes: number;
  readonly rssMb: number;
  /** Of the standings; only Doedle's are watched. */
  readonly staleMs: typeof staleMs;
}

export async function read(
  { child }: Running,
  request: "read" | "collect" = "read",
): Promise<Reading> {
  child.send(request);
  return (await once(child, "message"))[0];
}

export async function openMany<Room>(
  count: number,
  size: number,
  open: () => Promise<Room>,
): Promise<Room[]> {
  const rooms: Room[] = [];
  while (rooms.length < count) {
    const length = Math.min(count - rooms.length, Math.ceil(JOINING_AT_ONCE / size));
    rooms.push(...(await Promise.all(Array.from({ length }, open))));
  }
  return rooms;
}

/** CPU time and bytes are per guess. */
export async function measurePlay(
  server: Running,
  openRoom: OpenRoom,
  { players: count, size, seconds }: { players: number; size: number; seconds: number },
): Promise<PlayResult> {
  const rooms = await openMany(Math.round(count / size), size, () => openRoom(server.origin, size));
  const players = rooms.flatMap((room) => room.players);
  // The generator's own pause to collect what the joins left behind would count as slow replies.
  globalThis.gc?.();
  const perSecond = players.length / SECONDS_PER_GUESS;
  await Promise.all([
    ...rooms.map(({ start }, index) => setTimeout((index / rooms.length) * STAGGER_MS).then(start)),
    applyLoad(players, perSecond, rooms[0]?.start ? WARM_UP_SECONDS : RELAY_WARM_UP_SECONDS),
  ]);
  const result = await measureLoad(server, players, seconds);
  // A paused room unloads, and so does not weigh on the next measurement.
  await Promise.all(rooms.map((room) => room.pause?.()));
  for (const player of players) player.close();
  return result;
}

export async function measureLoad(
  server: Running,
  players: readonly Guesser[],
  seconds: number,
): Promise<PlayResult> {
  const before = await read(server);
  Object.assign(staleMs, { points: [], rows: [] });
  const ownBefore = process.cpuUsage();
  const load = await applyLoad(players, players.length / SECONDS_PER_GUESS, seconds);
  const own = process.cpuUsage(ownBefore);
  const after = await read(server);
  return {
    ...load,
    players: players.length,
    cpuUs: (after.cpuUs - before.cpuUs) / load.guesses,
    generatorCpuUs: (own.user + own.system) / load.guesses,
    bytes: (after.bytes - before.bytes) / load.guesses,
    rssMb: after.peakRssMb,
    staleMs: structuredClone(staleMs),
  };
}

/** Moves that were acknowledged since the last count, and that the database of a killed server does not hold exactly once. */
export async function countLost(data: string): Promise<number> {
  const store = await openStore({ data }, createLog("silent"));
  let lost = 0;
  for (const [code, ids] of acknowledged) {
    const stored = groupBy((await storedHistory(store, code)).events, (event) =>
      event.type === "match" ? event.event.id : undefined,
    );
    lost += ids.filter((id) => stored.get(id)?.length !== 1).length;
  }
  acknowledged.clear();
  await store.close();
  return lost;
}

/** The share of a core, in per cent, that lobbies take while their players stay connected. */
export async function measureIdle(server: Running, count: number, size: number): Promise<number> {
  const rooms = await openMany(count, size, () => openDoedleRoom(server.origin, size));
  await setTimeout(WARM_UP_SECONDS * 1000);
  const before = await read(server);
  await setTimeout(IDLE_SECONDS * 1000);
  const after = await read(server);
  for (const player of rooms.flatMap((room) => room.players)) player.close();
  return (after.cpuUs - before.cpuUs) / (IDLE_SECONDS * 10_000);
}

async function playMatch(origin: string): Promise<void> {
  const { players, start } = await openDoedleRoom(origin, 2, { words: 1 });
  await start();
  while (!players.every(({ isOver }) => isOver)) {
    const ready = players.find((player) => player.isReady());
    await (ready ? ready.guess() : setTimeout(100));
  }
  for (const player of players) {
    await player.command({ type: "leave" });
    player.close();
  }
}

/** Each match has a room of its own. Every one waits out a count-in, so they run in lanes. */
export async function measureMemory(
  server: Running,
  matches: number,
): Promise<{ before: Reading; after: Reading }> {
  const lanes = 250;
  async function play(each: number): Promise<Reading> {
    const lane = async (): Promise<void> => {
      for (let match = 0; match < each; match++) await playMatch(server.origin);
    };
    await Promise.all(Array.from({ length: lanes }, lane));
    await setTimeout(UNLOADED_AFTER_MS);
    return read(server, "collect");
  }
  return { before: await play(1), after: await play(matches / lanes) };
}

import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Running, Sandbox } from "../src/server/testing/processes.ts";
import { openDoedleRoom } from "./server/doedle-rooms.ts";
import type { OpenRoom } from "./server/load.ts";
import { openSocketIoRoom, openWsRoom } from "./server/relay-rooms.ts";
import {
  countLost,
  measureIdle,
  measureMemory,
  measurePlay,
  type PlayResult,
} from "./server/scenarios.ts";

const { values: flags } = parseArgs({
  options: { json: { type: "boolean" }, seconds: { type: "string", default: "8" } },
});
const seconds = Number(flags.seconds);
if (!(seconds >= 1 && seconds <= 120)) throw new RangeError("--seconds takes 1 to 120.");

const sandbox = new Sandbox();
const probe = pathToFileURL(sandbox.bundle("bench/server/probe.ts", "probe")).href;
const relay = sandbox.bundle("bench/server/relay.ts", "relay");

function start(...args: string[]): Promise<Running> {
  return sandbox.start(process.execPath, ["--expose-gc", "--import", probe, ...args]);
}

function startDoedle(data = sandbox.newFolder()): Promise<Running> {
  return start(sandbox.cli, "--port", "0", "--data", data, "--trust-proxy");
}

/** Each server runs all its workloads in one process, the heaviest first, so that its code is warm. */
function workloadsOn(
  name: string,
  server: Running,
  openRoom: OpenRoom,
  seconds: number,
): (players: number, size: number) => Promise<PlayResult> {
  return async (players, size) => {
    const result = await measurePlay(server, openRoom, { players, size, seconds });
    const { perSecond, cpuUs, bytes, p99Ms } = result;
    console.log(
      `${name}, ${result.players} players in rooms of ${size}: ${perSecond.toFixed(0)} guesses/s, ` +
        `${cpuUs.toFixed(0)} µs and ${bytes.toFixed(0)} B a guess, p99 ${p99Ms.toFixed(1)} ms`,
    );
    return result;
  };
}

try {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
  const data = sandbox.newFolder();
  // Twice as long as a relay, to span whole rounds.
  const doedle = workloadsOn("Doedle", await startDoedle(data), openDoedleRoom, 2 * seconds);
  const ws = workloadsOn("ws", await start(relay, "ws"), openWsRoom, seconds);
  const io = workloadsOn("Socket.IO", await start(relay, "io"), openSocketIoRoom, seconds);

  const [many, wsMany, ioMany] = [await doedle(5000, 8), await ws(5000, 8), await io(5000, 8)];
  const [few, wsFew] = [await doedle(500, 8), await ws(500, 8)];
  // With 5,000 players in rooms of 100, a relay would need a whole core.
  const [ioLarge, wsLarge, large] = [
    await io(1000, 100),
    await ws(1000, 100),
    await doedle(1000, 100),
  ];
  await sandbox.stopAll();
  const lost = await countLost(data);

  // Two processes, neither of which measures what the other can disturb.
  const [idleCpuPercent, memory] = await Promise.all([
    measureIdle(await startDoedle(), 500, 4),
    measureMemory(await startDoedle(), 1000),
  ]);
  const figures = {
    cpuVsWs8: many.cpuUs / wsMany.cpuUs,
    cpuVsWs8With500: few.cpuUs / wsFew.cpuUs,
    cpuVsWs100: large.cpuUs / wsLarge.cpuUs,
    bytesVsWs100: large.bytes / wsLarge.bytes,
    socketIoCpuVsWs8: ioMany.cpuUs / wsMany.cpuUs,
    socketIoCpuVsWs100: ioLarge.cpuUs / wsLarge.cpuUs,
    players: many.players,
    guessesPerSecond: many.perSecond,
    p99Ms: many.p99Ms,
    rssMb: many.rssMb,
    lost,
    cpu5000Vs500: many.cpuUs / few.cpuUs,
    idleCpuPercent,
    heapBeforeMb: memory.before.heapMb,
    heapAfterMb: memory.after.heapMb,
    rssBeforeMb: memory.before.rssMb,
    rssAfterMb: memory.after.rssMb,
  };
  const rounded = Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(3))]),
  );
  if (flags.json) console.log(JSON.stringify(rounded));
  else console.table(rounded);
  if (lost > 0) process.exitCode = 1;
} finally {
  await sandbox.remove();
}

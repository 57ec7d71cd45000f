import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Running, Sandbox } from "../src/server/testing/processes.ts";
import { openDoedleRoom } from "./server/doedle-rooms.ts";
import { openSocketIoRoom, openWsRoom } from "./server/relay-rooms.ts";
import {
  countLost,
  measureIdle,
  measureMemory,
  measurePlay,
  type PlayResult,
} from "./server/scenarios.ts";

const { values: flags } = parseArgs({
  options: { json: { type: "boolean" }, seconds: { type: "string", default: "10" } },
});
const seconds = Number(flags.seconds);
if (!(seconds >= 1 && seconds <= 120)) throw new RangeError("--seconds takes 1 to 120.");

const sandbox = new Sandbox();
const probe = pathToFileURL(sandbox.bundle("bench/server/probe.ts", "probe")).href;
const relay = sandbox.bundle("bench/server/relay.ts", "relay");
let lost = 0;

function start(...args: string[]): Promise<Running> {
  return sandbox.start(process.execPath, ["--expose-gc", "--import", probe, ...args]);
}

function startDoedle(data = sandbox.newFolder()): Promise<Running> {
  return start(sandbox.cli, "--port", "0", "--data", data, "--trust-proxy");
}

function report(name: string, size: number, result: PlayResult): PlayResult {
  const { players, perSecond, cpuUs, bytes, p99Ms, rssMb } = result;
  console.log(
    `${name}, ${players} players in rooms of ${size}: ${perSecond.toFixed(0)} guesses/s, ` +
      `${cpuUs.toFixed(0)} µs and ${bytes.toFixed(0)} B a guess, ` +
      `p99 ${p99Ms.toFixed(1)} ms, ${rssMb.toFixed(0)} MB`,
  );
  return result;
}

async function playDoedle(players: number, size: number): Promise<PlayResult> {
  const data = sandbox.newFolder();
  // Twice as long as a relay, to span whole rounds.
  const workload = { players, size, seconds: 2 * seconds };
  const result = await measurePlay(await startDoedle(data), openDoedleRoom, workload);
  lost += await countLost(data);
  return report("Doedle", size, result);
}

async function compare(size: number): Promise<{ cpu: number; bytes: number; socketIo: number }> {
  const workload = { players: 1000, size, seconds };
  const ws = report("ws", size, await measurePlay(await start(relay, "ws"), openWsRoom, workload));
  const doedle = await playDoedle(workload.players, size);
  const io = await measurePlay(await start(relay, "socket.io"), openSocketIoRoom, workload);
  report("Socket.IO", size, io);
  return {
    cpu: doedle.cpuUs / ws.cpuUs,
    bytes: doedle.bytes / ws.bytes,
    socketIo: io.cpuUs / ws.cpuUs,
  };
}

try {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
  const of8 = await compare(8);
  const of100 = await compare(100);
  const few = await playDoedle(500, 8);
  const many = await playDoedle(5000, 8);
  // Two processes, neither of which measures what the other can disturb.
  const [idleCpuPercent, memory] = await Promise.all([
    measureIdle(await startDoedle(), 500, 4),
    measureMemory(await startDoedle(), 1000),
  ]);
  const figures = {
    cpuVsWs8: of8.cpu,
    cpuVsWs100: of100.cpu,
    bytesVsWs100: of100.bytes,
    socketIoCpuVsWs8: of8.socketIo,
    socketIoCpuVsWs100: of100.socketIo,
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

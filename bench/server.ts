import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Running, Sandbox } from "../test/support/processes.ts";
import { takeOneCore } from "./server/cores.ts";
import {
  type HallResult,
  measureBesideBots,
  measureHall,
  timeReturn,
  timeTurn,
} from "./server/crowds.ts";
import { type Load, type OpenRoom, percentile } from "./server/load.ts";
import { openSocketIoRoom, openWsRoom } from "./server/relay-rooms.ts";
import { openDoedleRoom, openWheelRoom } from "./server/rooms.ts";
import {
  countLost,
  measureIdle,
  measureMemory,
  measurePlay,
  type PlayResult,
} from "./server/scenarios.ts";

const MOST_DROPPED = 0.01;

const { values: flags } = parseArgs({
  options: {
    json: { type: "boolean" },
    seconds: { type: "string", default: "6" },
    only: { type: "string", multiple: true },
  },
});
const seconds = Number(flags.seconds);
if (!(seconds >= 1 && seconds <= 120)) throw new RangeError("--seconds takes 1 to 120.");

const sandbox = new Sandbox();
const probe = pathToFileURL(sandbox.bundle("bench/server/probe.ts", "probe")).href;
const relay = sandbox.bundle("bench/server/relay.ts", "relay");
const onOtherCore = takeOneCore();
let data = "";
let dropped = 0;

function start(...args: string[]): Promise<Running> {
  const [program = "", ...rest] = [
    ...onOtherCore,
    process.execPath,
    "--expose-gc",
    "--import",
    probe,
    ...args,
  ];
  return sandbox.start(program, rest);
}

function startDoedle(port = 0, folder = data): Promise<Running> {
  return start(sandbox.cli, "--port", String(port), "--data", folder, "--trust-proxy");
}

function report<Result extends Load & Partial<PlayResult>>(name: string, result: Result): Result {
  const { perSecond, cpuUs, bytes, p99Ms } = result;
  dropped = Math.max(dropped, result.dropped);
  const each = cpuUs && bytes ? `${cpuUs.toFixed(0)} µs and ${bytes.toFixed(0)} B each, ` : "";
  console.log(
    `${name}: ${perSecond.toFixed(0)} moves/s, ${each}p99 ${p99Ms.toFixed(1)} ms, ` +
      `${(100 * result.dropped).toFixed(1)}% dropped`,
  );
  return result;
}

type Workload = (players: number, size: number) => Promise<PlayResult>;

function workloadsOn(name: string, server: Running, openRoom: OpenRoom, seconds: number): Workload {
  return async (players, size) =>
    report(
      `${name}, ${players} players in rooms of ${size}`,
      await measurePlay(server, openRoom, { players, size, seconds }),
    );
}

/** Twice as long as a relay, to span whole rounds. */
async function doedleWorkloads(): Promise<Workload> {
  return workloadsOn("Doedle", await startDoedle(), openDoedleRoom, 2 * seconds);
}

async function relayWorkloads(kind: "ws" | "gathering" | "io"): Promise<Workload> {
  const openRoom = kind === "io" ? openSocketIoRoom : openWsRoom;
  return workloadsOn(`Relay (${kind})`, await start(relay, kind), openRoom, seconds);
}

/** Each part has servers of its own. */
const PARTS: Record<string, () => Promise<Record<string, number>>> = {
  /** A server runs its heaviest workload first, so that its code is warm. */
  async relays() {
    const doedle = await doedleWorkloads();
    const [ws, io] = [await relayWorkloads("ws"), await relayWorkloads("io")];
    const gathering = await relayWorkloads("gathering");
    const [many, wsMany] = [await doedle(5000, 8), await ws(5000, 8)];
    const [gatheringMany, ioMany] = [await gathering(5000, 8), await io(5000, 8)];
    const [few, wsFew] = [await doedle(500, 8), await ws(500, 8)];
    // With 5,000 players in rooms of 100, a relay would need a whole core.
    const [ioLarge, gatheringLarge] = [await io(1000, 100), await gathering(1000, 100)];
    const [wsLarge, large] = [await ws(1000, 100), await doedle(1000, 100)];
    return {
      cpuVsWs8: many.cpuUs / wsMany.cpuUs,
      cpuVsGathering8: many.cpuUs / gatheringMany.cpuUs,
      cpuVsWs8With500: few.cpuUs / wsFew.cpuUs,
      cpuVsWs100: large.cpuUs / wsLarge.cpuUs,
      cpuVsGathering100: large.cpuUs / gatheringLarge.cpuUs,
      bytesVsWs100: large.bytes / wsLarge.bytes,
      socketIoCpuVsWs8: ioMany.cpuUs / wsMany.cpuUs,
      socketIoCpuVsWs100: ioLarge.cpuUs / wsLarge.cpuUs,
      cpu5000Vs500: many.cpuUs / few.cpuUs,
    };
  },

  async process() {
    const result = await (await doedleWorkloads())(12_000, 8);
    const { players, perSecond, p99Ms, rssMb, staleMs, cpuUs, generatorCpuUs } = result;
    return {
      players,
      guessesPerSecond: perSecond,
      p99Ms,
      rssMb,
      pointsStaleMedianMs: percentile(staleMs.points, 0.5),
      pointsStaleP99Ms: percentile(staleMs.points, 0.99),
      rowsStaleMedianMs: percentile(staleMs.rows, 0.5),
      rowsStaleP99Ms: percentile(staleMs.rows, 0.99),
      serverCorePercent: (cpuUs * perSecond) / 10_000,
      generatorCorePercent: (generatorCpuUs * perSecond) / 10_000,
    };
  },

  async halls() {
    const server = await startDoedle();
    const hall = async (game: "doedle" | "wheel", size: number): Promise<HallResult> =>
      report(`A hall of ${size}, ${game}`, await measureHall(server, game, size, seconds));
    const leave = async ({ room }: HallResult): Promise<void> => {
      await room.pause();
      for (const player of room.players) player.close();
    };
    const wheel = await hall("wheel", 1000);
    const hallTurnMs = await timeTurn(wheel.room);
    await leave(wheel);
    const small = await hall("doedle", 100);
    await leave(small);
    const large = await hall("doedle", 1000);
    const hallBackMs = await timeReturn(large.room, async () => {
      await server.stop("SIGKILL");
      await startDoedle(server.port);
    });
    await leave(large);
    return {
      hallPlayers: large.players,
      hallJoinMs: Math.max(large.joinMs, wheel.joinMs),
      hallBackMs,
      hallP99Ms: large.p99Ms,
      hallWheelP99Ms: wheel.p99Ms,
      hallTurnMs,
      hallBytesPerSecond: large.bytesPerSecond,
      hallBytesVs100: large.bytesPerSecond / small.bytesPerSecond,
    };
  },

  async wheel() {
    const wheel = await workloadsOn("Wheel", await startDoedle(), openWheelRoom, seconds)(2000, 8);
    return { wheelCpuUs: wheel.cpuUs, wheelP99Ms: wheel.p99Ms };
  },

  async bots() {
    const load = await measureBesideBots(await startDoedle(), 280, seconds);
    return { besideBotsP99Ms: report("Beside 280 rooms of hard bots", load).p99Ms };
  },

  /** Two processes, neither of which measures what the other can disturb. */
  async rest() {
    const [idleCpuPercent, { before, after }] = await Promise.all([
      measureIdle(await startDoedle(0, sandbox.newFolder()), 500, 4),
      measureMemory(await startDoedle(), 1000),
    ]);
    return {
      idleCpuPercent,
      heapBeforeMb: before.heapMb,
      heapAfterMb: after.heapMb,
      rssBeforeMb: before.rssMb,
      rssAfterMb: after.rssMb,
    };
  },
};

try {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
  if (onOtherCore.length === 0) console.log("The server and the generator share their cores.");
  const figures: Record<string, number> = {};
  let lost = 0;
  for (const name of flags.only ?? Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part) throw new RangeError(`--only takes ${Object.keys(PARTS).join(", ")}.`);
    data = sandbox.newFolder();
    Object.assign(figures, await part());
    await sandbox.stopAll();
    lost += await countLost(data);
  }
  const rounded = Object.fromEntries(
    Object.entries({ ...figures, lost, dropped }).map(([name, value]) => [
      name,
      Number(value.toFixed(3)),
    ]),
  );
  if (flags.json) console.log(JSON.stringify(rounded));
  else console.table(rounded);
  if (lost > 0 || dropped > MOST_DROPPED) process.exitCode = 1;
} finally {
  await sandbox.remove();
}

// Loaded into each measured server with --import. It answers the benchmark over IPC.
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { monitorEventLoopDelay } from "node:perf_hooks";

export interface Reading {
  /** User and system time of all threads. */
  readonly cpuUs: number;
  /** Written to the sockets that are open. */
  readonly bytes: number;
  readonly peakRssMb: number;
  readonly rssMb: number;
  readonly heapMb: number;
  /** The longest wait of the event loop since the last reading. It needs WATCH_HOLDS. */
  readonly longestHoldMs: number;
}

const delay = monitorEventLoopDelay({ resolution: 10 });
// Its timer costs CPU, which most benchmarks measure.
if (process.env.WATCH_HOLDS) delay.enable();
const sockets = new Set<Socket>();
subscribe("net.server.socket", (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once("close", () => sockets.delete(socket)));
});

process.on("message", (request) => {
  if (request === "collect") for (let pass = 0; pass < 3; pass++) globalThis.gc?.();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const reading: Reading = {
    cpuUs: userCPUTime + systemCPUTime,
    bytes: [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0),
    peakRssMb: (maxRSS * 1024) / 1e6,
    rssMb: rss / 1e6,
    heapMb: heapUsed / 1e6,
    longestHoldMs: delay.max / 1e6,
  };
  delay.reset();
  process.send?.(reading);
});
process.on("disconnect", () => process.exit());

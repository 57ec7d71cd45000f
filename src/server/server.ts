import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { ServerInfo } from "../protocol/api.ts";
import { describeListener, localOrigin } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { isOwnOrigin } from "./http/security.ts";
import { MAX_MESSAGE_BYTES } from "./limits.ts";
import { createLog, type Log } from "./log.ts";
import type { ServerOptions } from "./options.ts";
import { Directory } from "./rooms/directory.ts";
import { reasonOf, SetupError } from "./setup-error.ts";
import { openStore } from "./store/store.ts";

const HOUR_MS = 3600_000;
const RECONCILE_MS = 1000;
const HEALTH_TIMEOUT_MS = 2000;
const STOP_TIMEOUT_MS = 5000;

interface RunningServer extends ServerInfo {
  /** The address for a browser on this machine. */
  readonly origin: string;
  /** Saves every room's clock and sends its clients off to join again. */
  stop(): Promise<void>;
}

async function listen(http: Server, { port, host }: ServerOptions): Promise<AddressInfo> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), "listening");
    return http.address() as AddressInfo;
  } catch (error) {
    throw new SetupError(
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} is already in use. Choose another with --port.`
        : `Cannot listen on ${host}:${port} (${reasonOf(error)}). Check --host and --port.`,
    );
  }
}

function orFalseAfter<Result>(ms: number, work: Promise<Result>): Promise<Result | false> {
  return Promise.race([work, setTimeout(ms, false as const, { ref: false })]);
}

/** Runs a chore now and then after each pause, until the signal is aborted. */
async function repeat(
  pauseMs: number,
  signal: AbortSignal,
  log: Log,
  chore: () => unknown,
): Promise<void> {
  while (!signal.aborted) {
    try {
      await chore();
    } catch (error) {
      log.error({ err: error }, "a chore failed");
    }
    await setTimeout(pauseMs, undefined, { ref: false });
  }
}

/**
 * Colyseus's matchmaker is a singleton, so a process holds one server. Its `Server` class is left
 * out, and with it the /matchmake routes: the only way into a room is through our own API.
 */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const log = createLog(options.logLevel);
  setLogger(log);
  const store = await openStore(options, log);
  const cluster = options.redis
    ? await (await import("./cluster.ts")).joinCluster(options.redis, log)
    : null;
  const metrics = options.metrics ? (await import("./metrics.ts")).createMetrics() : null;
  const services = { store, log, metrics };
  const stopping = new AbortController();

  const { presence, driver } = cluster ?? {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
  };
  await matchMaker.setup(presence, driver, options.publicAddress);
  const directory = new Directory(services, options.maxRooms);

  const app = createApp(options, {
    ...services,
    directory,
    isReady: () =>
      matchMaker.state === matchMaker.MatchMakerState.READY && (cluster?.isConnected() ?? true),
    describeServer: ({ protocol, host }) =>
      options.trustProxy > 0
        ? { open: true, origins: [`${protocol}://${host}`] }
        : describeListener(address),
    checkHealth: async () => ({
      store: await orFalseAfter(HEALTH_TIMEOUT_MS, store.isHealthy()),
      ...(cluster && { redis: await orFalseAfter(HEALTH_TIMEOUT_MS, cluster.ping()) }),
    }),
  });
  const http = createServer(app);
  const address = await listen(http, options);
  new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    // Rooms ping just their silent sockets.
    pingInterval: 0,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnOrigin(req, options),
  }).attachToServer(http);
  await matchMaker.accept();

  const { signal } = stopping;
  void repeat(1000, signal, log, () => {
    for (const room of directory.local) room.check();
  });
  void repeat(HOUR_MS, signal, log, async () => {
    const rooms = await store.purge(Date.now() - options.keepDays * 24 * HOUR_MS);
    if (rooms > 0) log.info({ rooms }, "old rooms deleted");
  });
  if (cluster) void repeat(RECONCILE_MS, signal, log, () => cluster.reconcile(directory.local));
  // Colyseus leaves some promises unwatched. One that fails must not take every room with it.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a promise was rejected"));

  return {
    ...describeListener(address),
    origin: localOrigin(address),
    async stop() {
      log.info("stopping");
      stopping.abort();
      http.close();
      await orFalseAfter(
        STOP_TIMEOUT_MS,
        matchMaker.gracefullyShutdown().then(() => store.close()),
      );
    },
  };
}

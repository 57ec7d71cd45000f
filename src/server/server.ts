import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { MatchForms } from "../core/match/form.ts";
import type { ServerInfo } from "../protocol/answers.ts";
import { startChores } from "./chores.ts";
import { upgradeClassLists } from "./classes/upgrade.ts";
import { hostRooms } from "./colyseus/host.ts";
import { HomeworkStreams } from "./homework/streams.ts";
import { describeListener, localOrigin } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { ArenaStreams } from "./ladder/arenas.ts";
import { LeagueStreams } from "./leagues/streams.ts";
import { createLog } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import type { ServerOptions } from "./options.ts";
import { PeopleStreams } from "./people/streams.ts";
import { createServices, type Services } from "./services.ts";
import { reasonOf, SetupError } from "./setup-error.ts";
import { watchStorage } from "./storage/watch.ts";
import { claimFolder } from "./store/folder.ts";
import { openStore } from "./store/open.ts";
import { PACKAGE } from "./version.ts";

const HEALTH_TIMEOUT_MS = 2000;
const STOP_TIMEOUT_MS = 5000;
const CLOSE_TIMEOUT_MS = 1000;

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

export async function startServer(
  options: ServerOptions,
  games: MatchForms,
): Promise<RunningServer> {
  const log = createLog(options.logLevel);
  const releaseFolder = options.database ? null : claimFolder(options.data);
  const store = await openStore(options, log);
  const metrics: Metrics | null = options.metrics
    ? (await import("./metrics.ts")).createMetrics(store, () => ({
        ...rooms.counts(),
        storage_bytes: services.budget.used,
        storage_limit_bytes: services.budget.limit,
      }))
    : null;
  const { contact, creatorKey } = options;
  const services: Services = { ...createServices(games, store, log, metrics), contact };
  const measureStorage = await watchStorage(options, services);
  const homework = new HomeworkStreams(services);
  await upgradeClassLists(homework);
  const arenas = new ArenaStreams(services);
  const rooms = await hostRooms(options, homework, arenas);
  const { directory, cluster, isReady } = rooms;
  const leagues = new LeagueStreams(services);
  const people = new PeopleStreams(services);
  const holdings = { people, homework, leagues, arenas, directory };
  const stopping = new AbortController();

  const app = createApp(options, {
    ...services,
    ...holdings,
    creatorKey,
    isReady,
    describeServer: ({ protocol, host }) => ({
      ...(options.trustProxy > 0
        ? { open: true, origins: [`${protocol}://${host}`] }
        : describeListener(address)),
      contact,
      keepDays: { rooms: options.keepDays, homework: options.homeworkDays },
    }),
    checkHealth: async () => ({
      store: await orFalseAfter(HEALTH_TIMEOUT_MS, store.isHealthy()),
      ...(cluster && { redis: await orFalseAfter(HEALTH_TIMEOUT_MS, cluster.ping()) }),
    }),
  });
  const http = createServer(app);
  const address = await listen(http, options);
  await rooms.accept(http);

  startChores(holdings, options, rooms, measureStorage, stopping.signal);
  log.info({ version: PACKAGE.version }, "started");
  // Colyseus leaves some promises unwatched. One that fails must not take every room with it.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a promise was rejected"));

  return {
    ...describeListener(address),
    origin: localOrigin(address),
    async stop() {
      log.info("stopping");
      stopping.abort();
      http.close();
      await orFalseAfter(STOP_TIMEOUT_MS, rooms.stop());
      await orFalseAfter(CLOSE_TIMEOUT_MS, store.close());
      releaseFolder?.();
    },
  };
}

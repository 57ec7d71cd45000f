import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { DAY_MS, HOUR_MS } from "../core/base/dates.ts";
import { CLASS_DAYS } from "../core/class/limits.ts";
import type { MatchForms } from "../core/match/form.ts";
import { PERSON_DAYS } from "../core/person/person.ts";
import type { ServerInfo } from "../protocol/answers.ts";
import { purgeClasses, sweepClasses } from "./classes/removals.ts";
import { upgradeClassLists } from "./classes/upgrade.ts";
import { hostRooms } from "./colyseus/host.ts";
import { purgeHomework, sweepHomework } from "./homework/removals.ts";
import { HomeworkStreams } from "./homework/streams.ts";
import { describeListener, localOrigin } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { CREATOR_DAYS, purgeCreators } from "./http/creators.ts";
import { sweepArenas } from "./ladder/arena-removals.ts";
import { ArenaStreams } from "./ladder/arenas.ts";
import { duelSweeper } from "./ladder/seeking.ts";
import { LEAGUE_DAYS, purgeLeagues, sweepLeagues } from "./leagues/removals.ts";
import { LeagueStreams } from "./leagues/streams.ts";
import { createLog, type Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import type { ServerOptions } from "./options.ts";
import { purgePeople, sweepPeople } from "./people/removals.ts";
import { PeopleStreams } from "./people/streams.ts";
import { reasonOf, SetupError } from "./setup-error.ts";
import { claimFolder } from "./store/folder.ts";
import { openStore } from "./store/store.ts";
import { sweepIfDue } from "./sweep.ts";

const SWEEP_MS = 10_000;
const DUELS_MS = 15_000;
const RECONCILE_MS = 1000;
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

export async function startServer(
  options: ServerOptions,
  games: MatchForms,
): Promise<RunningServer> {
  const log = createLog(options.logLevel);
  const releaseFolder = options.database ? null : claimFolder(options.data);
  const store = await openStore(options, log);
  const metrics: Metrics | null = options.metrics
    ? (await import("./metrics.ts")).createMetrics(() => rooms.counts())
    : null;
  const services = { games, store, log, metrics };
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
    isReady,
    describeServer: ({ protocol, host }) => ({
      ...(options.trustProxy > 0
        ? { open: true, origins: [`${protocol}://${host}`] }
        : describeListener(address)),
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

  const { signal } = stopping;
  void repeat(1000, signal, log, () => {
    for (const room of directory.local) room.check();
  });
  void repeat(HOUR_MS, signal, log, async () => {
    const daysAgo = (days: number): number => Date.now() - days * DAY_MS;
    // Another process of a cluster may have died in the middle of a removal.
    for (const streams of [people, homework, homework.classes, leagues, arenas])
      streams.needsSweep = true;
    const purged = await store.purge(daysAgo(options.keepDays));
    if (purged > 0) log.info({ rooms: purged }, "old rooms deleted");
    const expired = await purgeHomework(homework, daysAgo(options.homeworkDays));
    if (expired > 0) log.info({ homework: expired }, "old homework deleted");
    const unused = await purgeClasses(holdings, daysAgo(CLASS_DAYS));
    if (unused > 0) log.info({ classes: unused }, "old classes deleted");
    const idle = await purgeLeagues(leagues, daysAgo(LEAGUE_DAYS));
    if (idle > 0) log.info({ leagues: idle }, "old leagues deleted");
    const absent = await purgePeople(holdings, daysAgo(PERSON_DAYS));
    if (absent > 0) log.info({ people: absent }, "absent people deleted");
    await store.ratings.unlistIdle(Date.now());
    await purgeCreators(store, daysAgo(CREATOR_DAYS));
  });
  void repeat(SWEEP_MS, signal, log, async () => {
    await sweepIfDue(people, () => sweepPeople(holdings));
    await sweepIfDue(homework.classes, () => sweepClasses(holdings));
    await sweepIfDue(homework, sweepHomework);
    await sweepIfDue(leagues, sweepLeagues);
    await sweepIfDue(arenas, () => sweepArenas(arenas, leagues));
    await store.scrub();
  });
  const sweepDuels = duelSweeper(directory, services);
  void repeat(DUELS_MS, signal, log, () => isReady() && sweepDuels(Date.now()));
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
      await orFalseAfter(STOP_TIMEOUT_MS, rooms.stop());
      await orFalseAfter(CLOSE_TIMEOUT_MS, store.close());
      releaseFolder?.();
    },
  };
}

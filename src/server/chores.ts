import { setTimeout } from "node:timers/promises";
import { DAY_MS, HOUR_MS } from "../core/base/dates.ts";
import { CLASS_DAYS } from "../core/class/limits.ts";
import { PERSON_DAYS } from "../core/person/person.ts";
import { purgeClasses, sweepClasses } from "./classes/removals.ts";
import type { RoomHost } from "./colyseus/host.ts";
import { purgeHomework, sweepHomework } from "./homework/removals.ts";
import { CREATOR_DAYS, purgeCreators } from "./http/creators.ts";
import { sweepArenas } from "./ladder/arena-removals.ts";
import { duelSweeper } from "./ladder/seeking.ts";
import { LEAGUE_DAYS, purgeLeagues, sweepLeagues } from "./leagues/removals.ts";
import type { ServerOptions } from "./options.ts";
import { type Holdings, purgePeople, sweepPeople } from "./people/removals.ts";
import { purgeRooms } from "./rooms/life.ts";
import { sweepIfDue } from "./sweep.ts";
import { takeNotices } from "./things/notices.ts";
import { purgeUnjoined } from "./things/unjoined.ts";

const PAUSE_MS = { rooms: 1000, cluster: 1000, storage: 2000, sweep: 10_000, duels: 15_000 };

/** Another process may have died in the middle of a removal. */
function askForSweeps({ people, homework, leagues, arenas }: Holdings): void {
  for (const streams of [people, homework, homework.classes, leagues, arenas])
    streams.needsSweep = true;
}

async function purgeOld(all: Holdings, { keepDays, homeworkDays }: ServerOptions): Promise<void> {
  const { services } = all.people;
  const daysAgo = (days: number): number => Date.now() - days * DAY_MS;
  askForSweeps(all);
  await purgeRooms(services, daysAgo(keepDays));
  await purgeHomework(all.homework, daysAgo(homeworkDays));
  await purgeClasses(all, daysAgo(CLASS_DAYS));
  await purgeLeagues(all.leagues, daysAgo(LEAGUE_DAYS));
  await purgePeople(all, daysAgo(PERSON_DAYS));
  await services.store.ratings.unlistIdle(Date.now());
  await purgeCreators(services.store, daysAgo(CREATOR_DAYS));
  await purgeUnjoined(all, Date.now());
}

async function finishRemovals(all: Holdings): Promise<void> {
  const { people, homework, leagues, arenas } = all;
  await sweepIfDue(people, () => sweepPeople(all));
  await sweepIfDue(homework.classes, () => sweepClasses(all));
  await sweepIfDue(homework, sweepHomework);
  await sweepIfDue(leagues, sweepLeagues);
  await sweepIfDue(arenas, () => sweepArenas(arenas, leagues));
  await people.services.store.scrub();
}

/** Starts what the server does by itself. Each chore runs now and after each pause, until the signal is aborted. */
export function startChores(
  all: Holdings,
  options: ServerOptions,
  { directory, cluster, isReady }: RoomHost,
  measureStorage: () => Promise<void>,
  signal: AbortSignal,
): void {
  const { services } = all.people;
  async function repeat(pauseMs: number, chore: () => unknown): Promise<void> {
    while (!signal.aborted) {
      try {
        await chore();
      } catch (error) {
        services.log.error({ err: error }, "a chore failed");
      }
      await setTimeout(pauseMs, undefined, { ref: false });
    }
  }

  void repeat(PAUSE_MS.rooms, () => {
    for (const room of directory.local) room.check();
  });
  void repeat(HOUR_MS, () => purgeOld(all, options));
  void repeat(PAUSE_MS.sweep, () => finishRemovals(all));
  void repeat(PAUSE_MS.storage, async () => {
    if (!(await services.store.answers())) return;
    if (isReady() && (await takeNotices(all))) askForSweeps(all);
    await measureStorage();
  });
  const sweepDuels = duelSweeper(directory, services);
  void repeat(PAUSE_MS.duels, () => isReady() && sweepDuels(Date.now()));
  if (cluster) void repeat(PAUSE_MS.cluster, () => cluster.reconcile(directory.local));
}

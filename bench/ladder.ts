// Rated play under load: the queue, an arena of 500, and a ladder of 100,000 against one of 1,000.

import { setTimeout } from "node:timers/promises";
import { groupBy } from "../src/core/base/group.ts";
import { seededRandom } from "../src/core/base/random.ts";
import { isRefusal } from "../src/core/base/refusal.ts";
import { type Career, NEWCOMER } from "../src/core/ladder/career.ts";
import { MAX_ARENA_PLAYERS } from "../src/core/ladder/field.ts";
import type { Sought } from "../src/protocol/answers.ts";
import { type Api, apiAt } from "../src/protocol/client.ts";
import type { Answer } from "../src/protocol/failure.ts";
import { LadderPages } from "../src/server/ladder/page.ts";
import { createLog } from "../src/server/log.ts";
import { hashToken } from "../src/server/secrets.ts";
import { openStore } from "../src/server/store/open.ts";
import type { Store } from "../src/server/store/store.ts";
import { connectToRoom } from "../test/support/connect.ts";
import { Sandbox } from "../test/support/processes.ts";
import { newToken } from "../test/support/tokens.ts";
import { must } from "./must.ts";
import { median } from "./solver-measure.ts";

const RUSH = { people: 2000, withinMs: 10_000 };
const LADDERS = [1000, 100_000];
const VIEWS = 300;
const GIVE_UP_MS = 60_000;
const random = seededRandom("ladder");
const sandbox = new Sandbox();
const log = createLog("silent");

function someCareer(name: string): Career {
  const rating = 1500 + 700 * (random() + random() + random() - 1.5);
  return {
    ...NEWCOMER,
    name,
    rating,
    isListed: true,
    matches: 20,
    history: [[Date.now(), rating]],
  };
}

async function storeWith(data: string, holders: readonly string[]): Promise<Store> {
  const store = await openStore({ data }, log);
  for (const holder of holders)
    await store.ratings.put({ holder, language: "en", version: 0, career: someCareer("Player") });
  return store;
}

/** Asks until there is a match, and then takes the seat, as a page does. The wait ends with the room's code. */
async function findAndSit(origin: string, token: string, ask: (api: Api) => Answer<Sought>) {
  const start = performance.now();
  let room: string | null = null;
  while (!room) {
    if (performance.now() - start > GIVE_UP_MS) throw new Error("Someone was never paired.");
    const answer = await ask(apiAt(origin, token));
    if (isRefusal(answer)) await setTimeout(1000);
    else ({ room } = answer);
  }
  const waitedMs = performance.now() - start;
  const ignore = (): void => {};
  return new Promise<{ room: string; waitedMs: number; close(): void }>((resolve, reject) => {
    const { close } = connectToRoom(
      origin,
      room,
      { token, name: "" },
      {
        onRoom: ({ match, duel }) =>
          match
            ? resolve({ room, waitedMs, close })
            : duel?.outcome && reject(new Error("A match did not start.")),
        onClosed: reject,
        onStatus: ignore,
        onSeat: ignore,
        onStandings: ignore,
      },
    );
  });
}

function report(name: string, seated: readonly Awaited<ReturnType<typeof findAndSit>>[]): void {
  const rooms = [...groupBy(seated, ({ room }) => room).values()];
  if (rooms.some(({ length }) => length !== 2))
    throw new Error("A room does not have two players.");
  const waits = seated.map(({ waitedMs }) => Math.round(waitedMs)).sort((a, b) => a - b);
  const p99 = waits[Math.floor(0.99 * waits.length)];
  console.log(
    `${name}: ${seated.length} in ${rooms.length} started matches; wait: median ${median(waits)} ms, p99 ${p99} ms, longest ${waits.at(-1)} ms`,
  );
}

async function withServer(
  count: number,
  work: (origin: string, tokens: string[]) => Promise<void>,
) {
  const [data, tokens] = [sandbox.newFolder(), Array.from({ length: count }, newToken)];
  await (await storeWith(data, tokens.map(hashToken))).close();
  const server = await sandbox.serve(["--data", data]);
  // The first match of a language loads its words.
  must(await apiAt(server.origin, newToken()).ladder.enrol({ language: "en", name: "First" }));
  await work(server.origin, tokens).finally(() => server.stop("SIGKILL"));
}

async function queue(name: string, count: number, withinMs: number): Promise<void> {
  await withServer(count, async (origin, tokens) => {
    const seated = await Promise.all(
      tokens.map(async (token, index) => {
        await setTimeout((withinMs * index) / count);
        return findAndSit(origin, token, ({ ladder }) => ladder.seek({ language: "en" }));
      }),
    );
    report(name, seated);
    for (const { close } of seated) close();
  });
}

async function arena(): Promise<void> {
  await withServer(MAX_ARENA_PLAYERS, async (origin, tokens) => {
    const { arenas } = apiAt(origin, tokens[0]);
    const { code } = must(
      await arenas.create({ title: "Bench", language: "en", startsAt: null, minutes: 10 }),
    );
    await Promise.all(
      tokens.map(async (token) =>
        must(await apiAt(origin, token).arenas.join(code, { name: "Player" })),
      ),
    );
    const seated = await Promise.all(
      tokens.map((token) => findAndSit(origin, token, (api) => api.arenas.seek(code))),
    );
    report("An arena, all at the same moment", seated);
    const times: number[] = [];
    while (times.length < VIEWS) times.push(await timed(async () => must(await arenas.open(code))));
    console.log(`Its standings meanwhile: ${median(times).toFixed(1)} ms a request`);
    for (const { close } of seated) close();
  });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function ladders(): Promise<void> {
  const sites = [];
  for (const size of LADDERS) {
    const holders = Array.from({ length: size }, (_, index) => hashToken(String(index)));
    const store = await storeWith(sandbox.newFolder(), holders);
    sites.push({ store, holders, pages: new LadderPages(store, Date.now) });
  }
  type Site = (typeof sites)[number];
  const someone = ({ holders }: Site): string[] => [
    holders[Math.floor(random() * holders.length)] ?? "",
  ];
  const measures: Record<string, (site: Site) => Promise<unknown>> = {
    "The ladder's page": (site) => site.pages.view("en", someone(site)),
    "Storing a result": async (site) => {
      const [stored] = await site.store.ratings.of(someone(site), "en");
      return stored && site.store.ratings.put({ ...stored, career: someCareer("Player") });
    },
    "The census, at most twice a minute": ({ store }) => store.ratings.spread("en", Date.now()),
  };
  for (const [name, measure] of Object.entries(measures)) {
    const times: number[][] = sites.map(() => []);
    for (let run = 0; run < VIEWS; run++)
      for (const [index, site] of sites.entries())
        times[index]?.push(await timed(() => measure(site)));
    const [small = 0, large = 0] = times.map(median);
    console.log(
      `${name}: ${small.toFixed(2)} ms among 1,000, ${large.toFixed(2)} ms among 100,000: ${(large / small).toFixed(2)} ×`,
    );
  }
  for (const { store } of sites) await store.close();
}

try {
  await queue("Two alone", 2, 0);
  await queue("A rush", RUSH.people, RUSH.withinMs);
  await arena();
  await ladders();
} finally {
  await sandbox.remove();
}

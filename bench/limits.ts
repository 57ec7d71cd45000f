/** Takes one server with a heap of 512 MB to each stated limit in turn, so that its caches fill up. */

import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { datesOnEarth } from "../src/core/base/dates.ts";
import { MAX_ASSIGNMENTS, MAX_LISTED_NAME_LENGTH } from "../src/core/class/limits.ts";
import { MATCHES } from "../src/core/games/list.ts";
import { LANGUAGES } from "../src/core/languages/language.ts";
import { MAX_HOMEWORK_WORDS, MAX_PUPILS } from "../src/core/modes/homework/limits.ts";
import { MAX_ROOM_ENTRIES } from "../src/core/words/pack.ts";
import type { HomeworkReport } from "../src/protocol/answers.ts";
import { MAX_PUSH_BYTES } from "../src/protocol/sync.ts";
import { HomeworkStreams } from "../src/server/homework/streams.ts";
import { PER_ADDRESS } from "../src/server/limits.ts";
import { createLog } from "../src/server/log.ts";
import { createServices } from "../src/server/services.ts";
import { openStore } from "../src/server/store/open.ts";
import { Sandbox } from "../test/support/processes.ts";
import { takeSeat } from "../test/support/seat.ts";
import { itemOf } from "../test/support/sync.ts";
import { filledClass, filledHomework, lettersOf, TEACHER, tokenOf } from "./filled-homework.ts";
import { fullHall, fullLeague } from "./limits/stock.ts";
import { must } from "./must.ts";
import { read } from "./server/scenarios.ts";

const HALL = "BCDFG";
const MAX_ROOMS = 2000;
const PACKS = ["packs:a", "packs:b", "packs:c"];

const sandbox = new Sandbox();
process.on("exit", () => rmSync(sandbox.folder, { recursive: true, force: true }));
const data = sandbox.newFolder();
const log = createLog("silent");
const services = createServices(MATCHES, await openStore({ data }, log), log);
console.error("Filling the database. That takes some minutes and 2 GB of disk.");
const size = { pupils: MAX_PUPILS, words: MAX_HOMEWORK_WORDS, wrong: 5 };
const streams = new HomeworkStreams(services);
const { code: school, class: wholeSchool } = await filledHomework(streams, size);
const year = await filledClass(streams, 30);
await times(MAX_ASSIGNMENTS, 10, () =>
  filledHomework(streams, { pupils: 30, words: 20, wrong: 1 }, year),
);
const league = await fullLeague(services);
await fullHall(services, HALL);
await services.store.close();

const probe = pathToFileURL(sandbox.bundle("bench/server/probe.ts", "probe")).href;
const node = ["--max-old-space-size=512", "--expose-gc", "--import", probe];
const server = await sandbox.start(
  process.execPath,
  [...node, sandbox.cli, "--port", "0", "--data", data, "--trust-proxy", "--max-storage", "20GB"],
  { WATCH_HOLDS: "1" },
);

let visitors = 0;

/** Each request is from an address of its own, so that the quotas do not spare the server. */
async function call<Result extends object = { code: string }>(
  route: string,
  token: string,
  body?: object,
  method = body ? "POST" : "GET",
): Promise<Result> {
  const from = `2001:db8:${(++visitors).toString(16)}::1`;
  const response = await fetch(`${server.origin}/api/${route}`, {
    method,
    headers: {
      "x-forwarded-for": from,
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
    },
    body: body && JSON.stringify(body),
  });
  return must((await response.json()) as Result);
}

async function times(
  count: number,
  atOnce: number,
  job: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
}

const results: Record<string, object> = {};

async function measure(name: string, job: () => Promise<unknown>): Promise<void> {
  await setTimeout(100);
  await read(server);
  const start = performance.now();
  await job();
  const ms = Math.round(performance.now() - start);
  const { longestHoldMs } = await read(server);
  const { heapMb, peakRssMb } = await read(server, "collect");
  results[name] = {
    ms,
    longestHoldMs: Math.round(longestHoldMs),
    heapMb: Math.round(heapMb),
    peakRssMb: Math.round(peakRssMb),
  };
  console.error(name, JSON.stringify(results[name]));
}

const packOf = (words: number, characters: number): object => ({
  name: "Full",
  language: "en",
  entries: Array.from({ length: words }, (_, at) => ({
    text: `W${lettersOf(at)}`,
    hint: "a long hint ŋ ".repeat(200).slice(0, characters),
  })),
});
const homeworkOf = (pack: object): object => {
  const due = { date: datesOnEarth(Date.now()).latest, at: Date.now() };
  return { title: "Full", game: "doedle", settings: {}, pack, due };
};
const newRoom = (language: string): Promise<{ code: string }> =>
  call("rooms", TEACHER, { name: "Host", language });

try {
  await measure("All ten languages", () => Promise.all(LANGUAGES.map(newRoom)));
  await measure("A match of 500,000 moves: restore, end, replay and report", async () => {
    const { connection } = await takeSeat(
      server.origin,
      HALL,
      { token: tokenOf(0), name: "" },
      120_000,
    );
    must(
      (await connection.send({ type: "end-match", stage: "regular" }).finally(connection.close)) ??
        {},
    );
    for (const part of ["", "/marks"]) await call(`rooms/${HALL}/matches/1${part}`, tokenOf(0));
  });
  await measure("A class of 1,000 with the longest names", () =>
    call("classes", TEACHER, {
      name: "Full",
      teacher: "",
      pupils: Array(MAX_PUPILS).fill("\uFDFA".repeat(MAX_LISTED_NAME_LENGTH)),
    }),
  );
  const heavy = packOf(MAX_HOMEWORK_WORDS, 2000);
  await measure("300 homeworks of 2 MB, each joined", () =>
    times(PER_ADDRESS.newHomework.points, 20, async () => {
      const { code } = await call("homework", TEACHER, homeworkOf(heavy));
      await call(`homework/${code}/pupils`, tokenOf(0), { name: "Ada" });
    }),
  );
  let version = "";
  const poll = async (): Promise<void> => {
    version =
      (await call<HomeworkReport>(`homework/${school}/marks?known=${version}`, TEACHER)).version ??
      version;
  };
  await measure("1,000 pupils of 500 words: the first report", poll);
  await measure("The same, unchanged", poll);
  await call(`homework/${school}/orders`, TEACHER, { type: "reset", pupil: 0, attempt: 0 });
  await measure("The same, after a pupil's reset", poll);
  await measure("All those pupils open it at once", () =>
    times(MAX_PUPILS, MAX_PUPILS, (id) =>
      call(`homework/${school}/run`, tokenOf(id), { type: "open" }),
    ),
  );
  await measure("The markbook of those pupils", () =>
    call(`classes/${wholeSchool}/marks`, TEACHER),
  );
  await measure("The first markbook of 30 pupils with 500 assignments", () =>
    call(`classes/${year}/marks`, TEACHER),
  );
  await measure("A league of 500 with a full month", () =>
    call(`leagues/${league.code}?date=${league.date}`, tokenOf(0)),
  );
  const large = packOf(MAX_ROOM_ENTRIES, 900);
  await measure("200 rooms, each with a pack of 5 MB", () =>
    times(PER_ADDRESS.packs.points, 10, async () => {
      const { code } = await newRoom("en");
      await call(`rooms/${code}/pack`, TEACHER, { pack: large }, "PUT");
    }),
  );
  await measure("1,700 more rooms", () => times(MAX_ROOMS - 300, 100, () => newRoom("en")));
  const value = `ŋ${"x".repeat(MAX_PUSH_BYTES - 1000)}`;
  const cursors: string[] = [];
  await measure("5 people with three packs of 16 MB, each fetched by 10 devices at once", () =>
    times(5, 5, async (id) => {
      let cursor = "";
      for (const key of PACKS)
        ({ cursor } = await call<{ cursor: string }>("me/data", tokenOf(id), {
          cursor,
          items: [itemOf(key, value)],
        }));
      cursors[id] = cursor;
      await times(10, 10, () => call("me/data?cursor=", tokenOf(id)));
    }),
  );
  await measure("Each of them deletes those packs at once", () =>
    times(5, 5, (id) =>
      call("me/data", tokenOf(id), {
        cursor: cursors[id],
        items: PACKS.map((key, replaces) => ({ ...itemOf(key, null), replaces })),
      }),
    ),
  );
  console.table(results);
} catch (error) {
  console.error(error, server.output().slice(-2000));
  process.exitCode = 1;
} finally {
  await sandbox.remove();
}

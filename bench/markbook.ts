/** The markbook of 30 pupils for 200 assignments against that for 20, and how long a room waits meanwhile. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { MATCHES } from "../src/core/games/list.ts";
import { markbookOf } from "../src/server/classes/markbook.ts";
import { Reports } from "../src/server/homework/reports.ts";
import { HomeworkStreams } from "../src/server/homework/streams.ts";
import { createLog } from "../src/server/log.ts";
import { createServices } from "../src/server/services.ts";
import { openStore } from "../src/server/store/open.ts";
import { filledClass, filledHomework } from "./filled-homework.ts";
import { median } from "./solver-measure.ts";

const RUNS = 5;
const SIZE = { pupils: 30, words: 20, wrong: 1 };
const data = mkdtempSync(join(tmpdir(), "doedle-markbook-"));
const log = createLog("silent");
const services = createServices(MATCHES, await openStore({ data }, log), log);

async function classWith(assignments: number): Promise<string> {
  const streams = new HomeworkStreams(services);
  const code = await filledClass(streams, SIZE.pupils);
  for (let set = 0; set < assignments; set += 10)
    await Promise.all(Array.from({ length: 10 }, () => filledHomework(streams, SIZE, code)));
  return code;
}

/** Each run begins with empty caches, as after a restart. The answer's JSON is part of the work. */
async function run(code: string): Promise<number[]> {
  const streams = new HomeworkStreams(services);
  const reports = new Reports(streams);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const time = async (): Promise<number> => {
    const start = performance.now();
    JSON.stringify(await markbookOf(streams, reports, await streams.classes.current(code)));
    return performance.now() - start;
  };
  delay.enable();
  const times = [await time(), await time()];
  delay.disable();
  return [...times, delay.max / 1e6];
}

function sumUp(runs: number[][]): { firstMs: number; againMs: number; longestHoldMs: number } {
  const column = (at: number): number[] => runs.map((each) => each[at] ?? 0);
  return {
    firstMs: Math.round(median(column(0))),
    againMs: Math.round(median(column(1))),
    longestHoldMs: Math.round(Math.max(...column(2))),
  };
}

const [term, year] = [await classWith(20), await classWith(200)];
const [ofTerm, ofYear]: [number[][], number[][]] = [[], []];
while (ofYear.length < RUNS) {
  ofTerm.push(await run(term));
  ofYear.push(await run(year));
}
const [small, large] = [sumUp(ofTerm), sumUp(ofYear)];
console.table({ "20 assignments": small, "200 assignments": large });
console.log(
  `Ten times the assignments: ${(large.firstMs / small.firstMs).toFixed(1)} times as long at first, ${(large.againMs / small.againMs).toFixed(1)} again.`,
);
await services.store.close();
rmSync(data, { recursive: true });

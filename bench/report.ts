/** The report for 1,000 pupils against that for 100, and how long it holds the server's other work. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { MATCHES } from "../src/core/games/list.ts";
import { Reports } from "../src/server/homework/reports.ts";
import { HomeworkStreams, type Opened } from "../src/server/homework/streams.ts";
import { createLog } from "../src/server/log.ts";
import { createServices } from "../src/server/services.ts";
import { openStore } from "../src/server/store/open.ts";
import { filledHomework } from "./filled-homework.ts";
import { median } from "./solver-measure.ts";

const RUNS = 3;
const data = mkdtempSync(join(tmpdir(), "doedle-report-"));
const log = createLog("silent");
const store = await openStore({ data }, log);
const streams = new HomeworkStreams(createServices(MATCHES, store, log));
const finishedHomework = (pupils: number): Promise<Opened> =>
  filledHomework(streams, { pupils, words: 50, wrong: 1 });

async function measure(
  homework: Opened,
): Promise<{ firstMs: number; againMs: number; longestHoldMs: number }> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const runs: number[][] = [];
  delay.enable();
  while (runs.length < RUNS) {
    const reports = new Reports(streams);
    const time = async (): Promise<number> => {
      const start = performance.now();
      await reports.report(homework);
      return performance.now() - start;
    };
    runs.push([await time(), await time()]);
  }
  delay.disable();
  const medianMs = (at: number): number => Math.round(median(runs.map((run) => run[at] ?? 0)));
  return { firstMs: medianMs(0), againMs: medianMs(1), longestHoldMs: Math.round(delay.max / 1e6) };
}

const [school, year] = [await finishedHomework(1000), await finishedHomework(100)];
const [large, small] = [await measure(school), await measure(year)];
console.table({ "100 pupils": small, "1,000 pupils": large });
console.log(
  `Ten times the pupils: ${(large.firstMs / small.firstMs).toFixed(1)} times as long at first, ${(large.againMs / small.againMs).toFixed(1)} again.`,
);
await store.close();
rmSync(data, { recursive: true });

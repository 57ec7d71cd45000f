/** A visit to the home page with nothing new, by a league's member with 50 games and by one with 5,000. */

import type { Page, Request } from "@playwright/test";
import { soloGame } from "../../src/core/testing/runs.ts";
import { foundLeague } from "../../test/support/browser/league.ts";
import { addDevice } from "../../test/support/browser/person.ts";
import { storeGames } from "../../test/support/browser/stored.ts";
import { test } from "../../test/support/browser/test.ts";
import { median } from "../solver-measure.ts";

const SIZES = [50, 5000];
const RUNS = 15;
const WORDS = "CRANE TIGER LEMON MOUSE PLANT HOUSE";
const GUESSES = WORDS.replace(/\w+/g, "SLATE ABOUT CHIRP $&");

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Until the leagues are listed, which is the last thing that a visit does. */
async function visit(page: Page): Promise<{ ms: number; scriptMs: number; bytes: number }> {
  await page.goto("about:blank");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const requests: Request[] = [];
  const note = (request: Request) => request.url().includes("/api/") && requests.push(request);
  page.on("request", note);
  const ms = await timed(() =>
    Promise.all([page.waitForResponse("**/api/leagues"), page.goto("/")]),
  );
  // Anything that it goes on to read is counted too.
  await page.waitForTimeout(1000);
  page.off("request", note);
  const { metrics } = await session.send("Performance.getMetrics");
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return {
    ms,
    scriptMs: 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0),
    bytes: sizes.reduce((sum, size) => sum + size.requestBodySize + size.responseBodySize, 0),
  };
}

test("a visit with nothing new", async ({ newBrowser }) => {
  const pages: Page[] = [];
  for (const size of SIZES) {
    const page = await newBrowser();
    const game = soloGame(WORDS, GUESSES);
    await storeGames(
      page,
      Array.from({ length: size }, (_, at) => ({ ...game, id: `game-${at}` })),
    );
    const firstSendMs = await timed(async () => {
      await page.goto("/me");
      await page.getByText("saved on this server").waitFor({ timeout: 0 });
    });
    await foundLeague(page);
    const other = await newBrowser();
    other.setDefaultTimeout(0);
    const addDeviceMs = await timed(() => addDevice(page, other));
    await other.close();
    console.log(JSON.stringify({ games: size, firstSendMs, addDeviceMs }));
    pages.push(page);
  }
  const runs = pages.map((): Awaited<ReturnType<typeof visit>>[] => []);
  for (let run = 0; run < RUNS; run++)
    for (const [at, page] of pages.entries()) runs[at]?.push(await visit(page));
  for (const figure of ["ms", "scriptMs", "bytes"] as const) {
    const [few = 0, many = 0] = runs.map((own) => median(own.map((run) => run[figure])));
    console.log(JSON.stringify({ figure, few, many, ratio: many / few }));
  }
});

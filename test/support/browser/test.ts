import { test as base, expect } from "@playwright/test";
import { seededRandom } from "../../../src/core/base/random.ts";
import { startServer } from "../server.ts";

const OWN_HOSTS = ["127.0.0.1", "doedle.test", "localhost", ""];

/** Marks a test as one that `npm test` plays. */
export const JOURNEY = { tag: "@journey" };

/** For `server.impose`, in a test of what happens during a count-in or a spin. */
export const REAL_PACE = { pace: {} };
const QUICK = { countInMs: 0, spinMs: 100 };

/** Any uncaught error, blocked script or request to a third party fails the test. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!OWN_HOSTS.includes(new URL(request.url()).hostname)) faults.push(request.url());
  });
}

/**
 * Runs in the page. Each load draws other numbers, or a word that was drawn again would pass for
 * one that was kept. A cookie counts the loads, since tests fill, block and read the other storage.
 */
function seedPage(randomOf, seed) {
  if (!location.protocol.startsWith("http")) return;
  const loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0);
  // biome-ignore lint/suspicious/noDocumentCookie: the other API is missing on plain HTTP
  document.cookie = `loads=${loads + 1}; path=/`;
  Math.random = randomOf(`${seed}:${loads}`);
}

export const test = base.extend({
  /** The time on the server and in every browser, for a test that depends on the date. */
  now: [null, { option: true }],

  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** Seeds the server and each browser by the test's title. `--repeat-each` tries further seeds. */
  prepareBrowser: [
    async ({ context, server, now }, use, { titlePath, repeatEachIndex }) => {
      const seed = [...titlePath.slice(1), repeatEachIndex].join();
      await server.impose({ seed, pace: QUICK, now: now ? Date.parse(now) : undefined });
      const faults = [];
      let browsers = 0;
      const prepare = async (context) => {
        watch(context, faults);
        const own = JSON.stringify(`${seed}:${browsers++}`);
        await context.addInitScript(`(${seedPage})(${seededRandom}, ${own})`);
        if (now) await context.clock.setFixedTime(now);
      };
      await prepare(context);
      await use(prepare);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a browser of its own, with nothing stored. */
  newBrowser: async ({ browser, prepareBrowser }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepareBrowser(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };

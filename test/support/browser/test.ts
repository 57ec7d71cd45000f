import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.ts";

const OWN_HOSTS = ["127.0.0.1", "doedle.test", "localhost", ""];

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

export const test = base.extend({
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

  faults: [
    async ({ context }, use) => {
      const faults = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in a browser of its own, with nothing stored. */
  newBrowser: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };

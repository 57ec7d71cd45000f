import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";
import { findProgram } from "./scripts/programs.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Every browser test, with the sweep of each screen. `npm test` has test/browser/journeys.config.ts. */
export default defineConfig({
  testDir: here("test/browser"),
  testMatch: "*.spec.ts",
  outputDir: here("test-results"),
  globalSetup: here("test/support/build.ts"),
  metadata: { sweepsScreens: true },
  timeout: 180_000,
  expect: { timeout: 15_000 },
  // Tests spend part of their time waiting, so one more than the cores keeps those busy.
  workers: Math.min(availableParallelism() + 1, 6),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: {
      ...launchOptions,
      // The same engine without a browser's windows around it, which are costly to open.
      executablePath: findProgram("chromium-headless-shell") ?? launchOptions.executablePath,
    },
    locale: "en-GB",
    timezoneId: "UTC",
    viewport: { width: 360, height: 640 },
    // A click waits for its target to come to rest. Tests of what moves turn motion on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});

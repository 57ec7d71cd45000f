import { existsSync } from "node:fs";
import { ensureChromium } from "./chromium.js";
import { canInstall, ensurePrograms } from "./programs.js";
import { run, setUp } from "./set-up.js";

setUp();
ensureChromium();
// Debian has its Chromium also as a headless shell, in which the tests run faster.
if (canInstall() && existsSync("/usr/lib/chromium")) {
  ensurePrograms({ "chromium-headless-shell": ["chromium-headless-shell"] });
}

const sweeps = process.argv.includes("--sweeps");
if (sweeps) process.env.DOEDLE_TEST_SWEEPS = "1";
const browserTests = sweeps ? "playwright.config.ts" : "test/browser/journeys.config.ts";
run("npx", ["vitest", "run"]);
run("npx", ["playwright", "test", "--config", browserTests]);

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

if (process.argv[2] === "sweeps") {
  process.env.DOEDLE_TEST_SWEEPS = "1";
  run("npx", ["vitest", "related", "--run", "test/support/samples.ts"]);
  run("npx", ["playwright", "test"]);
} else {
  run("npx", ["vitest", "run"]);
  run("npx", ["playwright", "test", "--config", "test/browser/journeys.config.ts"]);
}

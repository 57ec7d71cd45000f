import { ensureChromium } from "./chromium.js";
import { canInstall, ensurePrograms } from "./programs.js";
import { run, setUp } from "./set-up.js";

setUp();
if (canInstall()) ensurePrograms({ "chromium-headless-shell": ["chromium-headless-shell"] });
else ensureChromium();

if (process.argv[2] === "sweeps") {
  process.env.DOEDLE_TEST_SWEEPS = "1";
  run("npx", ["vitest", "related", "--run", "test/support/samples.ts"]);
  run("npx", ["playwright", "test"]);
} else {
  run("npx", ["vitest", "run"]);
  run("npx", ["playwright", "test", "--config", "test/browser/journeys.config.ts"]);
}

import { ensureChromium } from "../scripts/chromium.js";
import { run, setUp } from "../scripts/set-up.js";
import { ensurePrograms } from "./programs.js";

setUp();
ensureChromium();
ensurePrograms();
run("npx", ["vitest", "run", "--config", "e2e-cluster/vitest.config.ts", ...process.argv.slice(2)]);

import { ensureChromium } from "../scripts/chromium.js";
import { ensurePrograms } from "../scripts/programs.js";
import { run, setUp } from "../scripts/set-up.js";

setUp();
ensureChromium();
ensurePrograms({ "redis-server": ["redis-server"], postgresql: ["initdb"], nginx: ["nginx"] });
run("npx", ["vitest", "run", "--config", "e2e-cluster/vitest.config.ts", ...process.argv.slice(2)]);

import { ensureChromium } from "../../scripts/chromium.js";
import { ensurePrograms } from "../../scripts/programs.js";
import { run, setUp } from "../../scripts/set-up.js";

setUp();
ensureChromium();
ensurePrograms({
  "redis-server": ["redis-server"],
  postgresql: ["initdb"],
  pgbouncer: ["pgbouncer"],
  nginx: ["nginx"],
  openssl: ["openssl"],
});
run("npx", [
  "vitest",
  "run",
  "--config",
  "test/cluster/vitest.config.ts",
  ...process.argv.slice(2),
]);

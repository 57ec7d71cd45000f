import { ensureChromium } from "../../scripts/chromium.js";
import { ensureFromConda, ensurePrograms } from "../../scripts/programs.js";
import { run, setUp } from "../../scripts/set-up.js";

setUp();
ensureChromium();
ensurePrograms({ caddy: ["caddy"], systemd: ["systemd-analyze"] });
ensureFromConda("docker-compose");
run("npx", ["vitest", "run", "--config", "test/deploy/vitest.config.ts", ...process.argv.slice(2)]);

import { ensureChromium } from "../../scripts/chromium.js";
import { ensureFromConda, ensurePrograms } from "../../scripts/programs.js";
import { run, setUp } from "../../scripts/set-up.js";

setUp();
ensureChromium();
ensurePrograms({
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  "speech-dispatcher": ["speech-dispatcher"],
  "speech-dispatcher-espeak-ng": ["sd_espeak-ng"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
});
ensureFromConda("geckodriver");
run("npx", [
  "vitest",
  "run",
  "--config",
  "test/cross-browser/vitest.config.ts",
  ...process.argv.slice(2),
]);

import { ensureChromium } from "./chromium.js";
import { run, setUp } from "./set-up.js";

setUp();
ensureChromium();
run("npx", ["vitest", "run"]);
run("npx", ["playwright", "test"]);

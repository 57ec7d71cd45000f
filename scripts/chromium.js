import { canInstall, ensurePrograms, findProgram } from "./programs.js";
import { run } from "./set-up.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {void} */
export function ensureChromium() {
  if (findProgram(...NAMES)) return;
  if (canInstall()) return ensurePrograms({ chromium: NAMES });
  console.log("No Chromium on PATH: using Playwright's, and installing it if need be.");
  run("npx", ["playwright", "install", "chromium"]);
}

/** The list takes the place of Playwright's, so the first line repeats what matters of that. */
const FEATURES_OFF = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
  // Otherwise each window loads two pages for its address bar, which cost more than most tests.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
];

/** How the tests and benchmarks start the browser. The flags keep it from calling home. */
export const launchOptions = {
  // Without one, Playwright uses its own.
  executablePath: findProgram(...NAMES),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${FEATURES_OFF.join()}`,
    // A name that is not localhost, to test plain HTTP without a secure context.
    "--host-resolver-rules=MAP doedle.test 127.0.0.1",
  ],
};

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./set-up.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Undefined means that Playwright uses its own browser. @returns {string | undefined} */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    console.log("No Chromium on PATH: installing Debian's.");
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"]);
  } else {
    console.log("No Chromium on PATH: using Playwright's, and installing it if need be.");
    run("npx", ["playwright", "install", "chromium"]);
  }
}

/** How the tests and benchmarks start the browser. The flags keep it from calling home. */
export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // A name that is not localhost, to test plain HTTP without a secure context.
    "--host-resolver-rules=MAP doedle.test 127.0.0.1",
  ],
};

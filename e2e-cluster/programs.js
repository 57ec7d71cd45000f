// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "../scripts/set-up.js";

/** The Debian package of each program. */
const PACKAGES = { "redis-server": "redis-server", initdb: "postgresql", nginx: "nginx" };
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/**
 * Debian keeps Postgres's programs, and for most users nginx, off the PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
  ]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** @returns {void} */
export function ensurePrograms() {
  const missing = Object.entries(PACKAGES)
    .filter(([program]) => !findProgram(program))
    .map(([, name]) => name);
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) {
    console.error(`The cluster tests need these installed and on the PATH: ${missing.join(", ")}.`);
    process.exit(1);
  }
  console.log(`Installing Debian's ${missing.join(", ")}.`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing]);
}

// Finds and installs what tests drive. It runs before any package is installed, so it needs none.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { run } from "./set-up.js";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
/** The version of Node that the README recommends, and the Dockerfile has. */
export const CURRENT_NODE = 26;
/** What Debian does not have comes from conda-forge, and is put here in a folder each. */
const CONDA = resolve("node_modules/.cache/conda");

/**
 * The first of these programs that is there. Debian keeps Postgres, and for most users nginx, off the PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
    "/usr/lib/speech-dispatcher-modules",
    ...names.map((name) => join(CONDA, name, "bin")),
  ];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {boolean} */
export function canInstall() {
  return process.getuid?.() === 0 && findProgram("apt-get") !== undefined;
}

/**
 * Installs what is missing, or says what is and exits.
 * @param {Record<string, string[]>} packages Each of Debian's, with the names that its program may have.
 * @returns {void}
 */
export function ensurePrograms(packages) {
  const missing = Object.entries(packages).flatMap(([name, programs]) =>
    findProgram(...programs) ? [] : name,
  );
  if (missing.length === 0) return;
  if (!canInstall()) {
    console.error(`These tests need Debian's ${missing.join(", ")} or the like, on the PATH.`);
    process.exit(1);
  }
  console.log(`Installing Debian's ${missing.join(", ")}.`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing]);
}

/**
 * @param {string} name Of a package of conda-forge's, which may end in "=VERSION".
 * @returns {string} The folder of its programs.
 */
function fetchFromConda(name) {
  const folder = join(CONDA, name.replace("=", "-"));
  if (!existsSync(join(folder, "bin"))) {
    console.log(`Fetching conda-forge's ${name} with micromamba.`);
    run("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", name]);
  }
  return join(folder, "bin");
}

/**
 * For a program that Debian does not have.
 * @param {string} name
 * @returns {void}
 */
export function ensureFromConda(name) {
  if (!findProgram(name)) fetchFromConda(name);
}

/** @returns {string} A PATH on which `node` and `npm` are those of the recommended version. */
export function pathWithCurrentNode() {
  const { PATH = "" } = process.env;
  if (process.versions.node.startsWith(`${CURRENT_NODE}.`)) return PATH;
  return [fetchFromConda(`nodejs=${CURRENT_NODE}`), PATH].join(delimiter);
}

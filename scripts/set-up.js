// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INSTALL_STAMP = "node_modules/.doedle-installed";
const BUILD_STAMP = "dist/.built";
const BUILD_INPUTS = ["src", "content", "scripts"];
const BUILD_SETTINGS = /^(package.*\.json|tsconfig.*\.json|vite\.config\.ts|NOTICE\.md)$/;

/**
 * Runs a command, and ends this process with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
export function run(command, args) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32";
  const { status, error } = spawnSync(command, args, { stdio: "inherit", shell });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} files
 * @returns {string}
 */
export function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** @returns {string} */
function sourcesFingerprint() {
  const sources = BUILD_INPUTS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  ).filter((path) => !path.includes(".test.") && statSync(path).isFile());
  const settings = readdirSync(".").filter((name) => BUILD_SETTINGS.test(name));
  return fingerprint([...sources, ...settings].sort());
}

/**
 * @param {string} stamp
 * @param {string} expected
 * @returns {boolean}
 */
function holds(stamp, expected) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === expected;
}

/** Which binaries npm installs depends on Node and on the machine too. @returns {string} */
function packagesFingerprint() {
  return [
    fingerprint(["package-lock.json"]),
    process.version,
    process.platform,
    process.arch,
  ].join();
}

/**
 * The bundler's range. On any other version npm leaves its binary out without a word.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupported(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** Building needs the packages, so a build also shows that they are installed. @returns {void} */
export function markBuilt() {
  writeFileSync(INSTALL_STAMP, packagesFingerprint());
  writeFileSync(BUILD_STAMP, sourcesFingerprint());
}

/** Installs and builds, each only if its inputs have changed. @returns {void} */
export function setUp() {
  if (!isSupported(process.versions.node)) {
    console.error(
      `Doedle needs Node 20.19 or 22.12 or later, and this is ${process.versions.node}.`,
    );
    process.exit(1);
  }
  const packages = packagesFingerprint();
  if (!holds(INSTALL_STAMP, packages)) {
    console.log("Installing packages…");
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--loglevel=error"]);
    writeFileSync(INSTALL_STAMP, packages);
  }
  if (!holds(BUILD_STAMP, sourcesFingerprint())) {
    console.log("Building…");
    run("npm", ["run", "--silent", "build"]);
  }
}

import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { WEB_FOLDER } from "../../src/server/word-files.ts";

const ROOT = join(WEB_FOLDER, "..", "..");

/** The variable by which a test run's workers find the test build. */
export const TEST_CLI = "DOEDLE_TEST_CLI";

/** Makes a folder look like the installed package, without its code and its web app. */
export function layOutPackage(folder: string): void {
  mkdirSync(join(folder, "dist"));
  cpSync(join(ROOT, "package.json"), join(folder, "package.json"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
}

/** Bundles into a package's `dist` as the real build does, and returns the entry point's path. */
export function bundle(
  folder: string,
  source: string,
  name: string,
  more: BuildOptions = {},
): string {
  const outdir = join(folder, "dist");
  buildSync({
    entryPoints: { [name]: join(ROOT, source) },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    ...more,
  });
  return join(outdir, `${name}.js`);
}

/**
 * A test run's global set-up, which makes the test build. That takes `Conditions`, and has its
 * dependencies bundled, since finding their files is half the cost of starting a process.
 */
export default function makeTestBuild(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "doedle-build-"));
  layOutPackage(folder);
  symlinkSync(WEB_FOLDER, join(folder, "dist", "web"), "junction");
  process.env[TEST_CLI] = bundle(folder, "test/support/test-cli.ts", "cli", {
    packages: "bundle",
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  return () => rmSync(folder, { recursive: true, force: true });
}

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { ReadWordFile } from "../core/words/files.ts";

/** Found through the package's own name, which works from the sources and from the bundle. */
const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("doedle/package.json"));

export const WEB_FOLDER: string = join(PACKAGE_ROOT, "dist", "web");

export const readWordFile: ReadWordFile = (path) =>
  readFile(join(WEB_FOLDER, "words", path), "utf8");

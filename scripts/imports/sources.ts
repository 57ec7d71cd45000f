import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath } from "vite";
import type { Sources } from "./check.ts";

/** Tests and their helpers may import anything. */
export function readSources(): Sources {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map(normalizePath)
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.ts$|\/testing\//.test(file));
  return new Map(files.map((file) => [file, readFileSync(join("src", file), "utf8")]));
}

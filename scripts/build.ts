import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build as bundle } from "esbuild";
import { build as buildWeb } from "vite";
import { filesIn } from "./files.ts";
import { markBuilt } from "./set-up.js";
import { compressFiles } from "./web/compress.ts";

const WORDS = join("dist", "web", "words");

async function runNode(...args: string[]): Promise<void> {
  const [status] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  if (status !== 0) process.exit(1);
}

// The word files stay, since they are built again only when their own inputs change.
for (const folder of ["dist", join("dist", "web")].filter(existsSync)) {
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if (!WORDS.startsWith(path)) await rm(path, { recursive: true });
  }
}

const words = runNode("--import", "tsx", "scripts/words/build.ts");
await buildWeb();
await compressFiles(filesIn("dist/web").filter((file) => !file.startsWith(WORDS)));

await bundle({
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
});
await runNode("node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json");
await words;

markBuilt();

import { execFileSync } from "node:child_process";
import { copyFile, rm } from "node:fs/promises";
import { build as bundle } from "esbuild";
import { build as buildWeb } from "vite";
import { markBuilt } from "./set-up.js";
import { compressFolder } from "./web/compress.ts";
import { buildWords } from "./words/build.ts";

await rm("dist", { recursive: true, force: true });

await buildWords();
await copyFile("NOTICE.md", "dist/web/words/NOTICE.txt");
await buildWeb();
await compressFolder("dist/web");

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
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
  stdio: "inherit",
});

markBuilt();

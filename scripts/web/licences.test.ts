import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { filesIn } from "../files.ts";
import { noticeOf } from "./licences.ts";

const read = (path) => readFileSync(path, "utf8");

const notices = read("dist/web/licences.txt").split(/^## (?=\S+ - \d)/m);
const hasNotice = (name) =>
  notices.some(
    (text) => text.startsWith(`${name} - `) && /permi(ssion|tted)|apache license/i.test(text),
  );
const lacking = (names) => names.filter((name) => !hasNotice(name));

test("every package in the pages and their workers has a notice", async () => {
  const workers = filesIn("src/web").flatMap((path) =>
    [...read(path).matchAll(/Worker\(\s*new URL\("(.+?)"/g)].map(([, to]) =>
      join(dirname(path), to),
    ),
  );
  // A second bundler finds the packages, so that the test does not share a blind spot of the build.
  const { metafile } = await build({
    entryPoints: ["src/web/main.tsx", ...workers],
    external: ["*.css"],
    bundle: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const names = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0))
    .flatMap((path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  expect(names).toEqual(expect.arrayContaining(["preact", "jschardet"]));
  expect(lacking([...new Set(names)])).toEqual([]);
});

test("every package in the service worker has a notice", () => {
  const code = read("dist/web/sw.js");
  const names = [...code.matchAll(/workbox:([\w-]+):/g)].map(([, name]) => `workbox-${name}`);
  expect(names).toContain("workbox-core");
  expect(lacking(code.includes("IDBDatabase") ? [...names, "idb"] : names)).toEqual([]);
});

test("the tools whose helpers ship have a notice", () => {
  expect(lacking(["vite", "rolldown", "esbuild", "@babel/helpers"])).toEqual([]);
});

test("a package without a licence file stops the build", () => {
  const folder = mkdtempSync(join(tmpdir(), "doedle-licence-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), '{ "name": "bare" }');
  expect(() => noticeOf(folder)).toThrow("bare is bundled, but has no licence file.");
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";

/**
 * These tools write helpers of their own into the scripts: Vite its preloader, Rolldown a runtime
 * that derives from esbuild's, and Babel what the service worker needs in old browsers.
 */
const TOOLS = ["vite", "rolldown", "esbuild", "@babel/helpers"];

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly dependencies?: Record<string, string>;
}

const folderOf = (name: string): string => resolve("node_modules", name);

const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function withDependencies(name: string): string[] {
  const { dependencies = {} } = readManifest(folderOf(name));
  return [name, ...Object.keys(dependencies).flatMap(withDependencies)];
}

/** Workbox bundles the service worker by itself, but each of its packages leaves a mark there. */
function workboxPackages(serviceWorker: string): string[] {
  const marks = [...serviceWorker.matchAll(/workbox:([a-z-]+):\d/g)];
  return marks.flatMap(([, name]) => withDependencies(`workbox-${name}`));
}

/** Throws for a package without a licence file, so that none ships unnoticed. */
export function noticeOf(folder: string): string {
  const { name, version, license } = readManifest(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const text = files
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n")
    // Vite's file goes on with the libraries inside the tool, none of which reach a browser.
    .replace(/^# Licenses of bundled dependencies.*/ms, "");
  return `## ${name} - ${version} (${license})\n\n${text.trim()}\n`;
}

/** Writes `licences.txt`. Vite's `build.license` would leave out the workers and the helpers. */
export function licences(): Plugin {
  const bundled = new Set<string>();
  const collector: Plugin = {
    name: "licences",
    generateBundle(_options, bundle): void {
      const ids = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : [],
      );
      for (const id of ids) {
        const folder = id.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/.][^/]*/)?.[0];
        if (folder) bundled.add(resolve(folder));
      }
    },
  };
  return {
    ...collector,
    apply: "build",
    config: () => ({ worker: { plugins: () => [collector] } }),
    closeBundle: {
      // The service worker is written in this same hook, by a plugin that must finish first.
      order: "post",
      sequential: true,
      handler(error): void {
        if (error) return;
        const { root, build } = this.environment.config;
        const built = resolve(root, build.outDir);
        const others = [...TOOLS, ...workboxPackages(readFileSync(join(built, "sw.js"), "utf8"))];
        const notices = [...new Set([...bundled, ...others.map(folderOf)])].map(noticeOf).sort();
        const heading = "# Licences\n\nThe web app holds code from these packages.\n";
        writeFileSync(join(built, "licences.txt"), [heading, ...notices].join("\n"));
      },
    },
  };
}

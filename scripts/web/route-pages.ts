import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { routesFor } from "../../src/web/app/routes.ts";
import { GAME_IDS } from "./first-load.ts";

/** The routes that a plain static host can serve, and their screens. */
const SCREENS = routesFor(GAME_IDS).filter(({ path }) => !path.includes(":"));

/** The files that a module needs before it can run. */
function filesOf(bundle: Rolldown.OutputBundle, module: string): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const own = chunks.find(({ moduleIds }) =>
    moduleIds.some((id) => id.endsWith(`/src/web/${module}`)),
  );
  if (!own) throw new Error(`Nothing is built from ${module}.`);
  const files = new Set([own.fileName]);
  for (const name of files) {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    for (const file of chunk?.imports ?? []) files.add(file);
    for (const file of chunk?.viteMetadata?.importedCss ?? []) files.add(file);
  }
  return files;
}

/**
 * Writes ROUTE/index.html for each route, and 404.html, which static hosts serve for the rest.
 * A route's page also asks for its screen's files at once, which saves a round trip.
 */
export function routePages(): Plugin {
  return {
    name: "route-pages",
    async writeBundle({ dir = "" }, bundle) {
      const html = (await readFile(join(dir, "index.html"), "utf8")).replace(/\n\s*/g, "");
      await writeFile(join(dir, "404.html"), html);
      for (const { path: route, screen, game } of SCREENS) {
        const modules =
          route === `/${game}`
            ? [`games/${game}/free.tsx`]
            : ["app/Screens.tsx", `features/${screen}.tsx`];
        const links = [...new Set(modules.flatMap((module) => [...filesOf(bundle, module)]))]
          .filter((file) => !html.includes(file))
          .map((file) => {
            const kind = file.endsWith(".css") ? 'rel="preload" as="style"' : 'rel="modulepreload"';
            return `<link ${kind} crossorigin href="/${file}">`;
          });
        const path = join(dir, route, "index.html");
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, html.replace("</head>", `${links.join("")}</head>`));
      }
    },
  };
}

import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

type Context = Pick<Rolldown.ChunkingContext, "getModuleInfo">;

export const GAME_IDS = readdirSync("src/web/games").filter((name) =>
  existsSync(`src/web/games/${name}/free.tsx`),
);
/** A first visit can begin with the games that have a card on the home page. */
const FIRST_GAMES = GAME_IDS.filter((id) => existsSync(`src/web/games/${id}/card.tsx`));
const ROOTS = ["main.tsx", ...FIRST_GAMES.map((id) => `games/${id}/free.tsx`)];

function importedBy(root: string, context: Context): Set<string> {
  const modules = new Set([normalizePath(resolve("src/web", root))]);
  for (const id of modules) {
    for (const imported of context.getModuleInfo(id)?.importedIds ?? []) modules.add(imported);
  }
  return modules;
}

/**
 * Left to itself the bundler cuts a solo page into 25 files, which compress far worse than two. So
 * what all those games need joins the shell, and each game has one chunk for the rest.
 */
export function firstLoadChunks(): (id: string, context: Context) => string | null {
  let closures: Set<string>[] | undefined;
  return (id, context) => {
    closures ??= ROOTS.map((root) => importedBy(root, context));
    const [inShell, ...inGames] = closures.map((modules) => modules.has(id));
    // In a group, a screen would need the bundler's runtime, which is larger than a file of its own.
    if (id.endsWith("/free.tsx")) return null;
    // Pages that are still open look for a script of this name, to learn of a new build.
    if (inShell || inGames.every(Boolean)) return "index";
    return FIRST_GAMES[inGames.indexOf(true)] ?? null;
  };
}

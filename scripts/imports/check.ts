import { posix } from "node:path";
import { parseSync } from "vite";
import type { ImportTable } from "./table.ts";

/** The source files, by their paths under `src`. */
export type Sources = ReadonlyMap<string, string>;

interface Folder {
  /** As the table names it, and with any `*` filled in. */
  readonly row: string;
  readonly name: string;
}

function startOf(pattern: string): RegExp {
  return new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", "[^/]+(?=/)")}(?=/|$)`);
}

function folderOf(file: string, table: ImportTable): Folder | undefined {
  const fitting = Object.keys(table).flatMap((row) => {
    const name = startOf(row).exec(file)?.[0];
    return name ? { row, name } : [];
  });
  return fitting.sort((one, other) => other.name.length - one.name.length)[0];
}

/** Static, dynamic and type-only imports, and what is exported from other modules. */
function importsOf(file: string, text: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const passedOn = staticExports.flatMap(({ entries }) => entries);
  return [
    ...[...staticImports, ...passedOn].flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => text.slice(start + 1, end - 1)),
  ];
}

function allowsPackage(allowed: readonly string[], name: string): boolean {
  return allowed.some((each) =>
    each.endsWith("*") ? name.startsWith(each.slice(0, -1)) : name === each,
  );
}

function findCycle(edges: ReadonlyMap<string, ReadonlySet<string>>): string[] | null {
  const cleared = new Set<string>();
  const visit = (path: readonly string[], folder: string): string[] | null => {
    if (path.includes(folder)) return [...path.slice(path.indexOf(folder)), folder];
    if (cleared.has(folder)) return null;
    for (const next of edges.get(folder) ?? []) {
      const cycle = visit([...path, folder], next);
      if (cycle) return cycle;
    }
    cleared.add(folder);
    return null;
  };
  return [...edges.keys()].reduce<string[] | null>(
    (found, folder) => found ?? visit([], folder),
    null,
  );
}

/** One line for each import that the table does not allow, and one for a cycle between folders. */
export function findFaults(sources: Sources, table: ImportTable): string[] {
  const faults: string[] = [];
  const edges = new Map<string, Set<string>>();
  for (const [file, text] of sources) {
    const from = folderOf(file, table);
    if (!from) {
      faults.push(`${file} is in a folder that has no row in the table.`);
      continue;
    }
    const allowed = (table[from.row] ?? []).flatMap((entry) => {
      const [name = "", within = from.name] = entry.split(" in ");
      return startOf(within).test(file) ? name : [];
    });
    for (const request of importsOf(file, text)) {
      const target = request.startsWith(".") && posix.join(posix.dirname(file), request);
      const to = target ? folderOf(target, table) : undefined;
      if (to?.name === from.name) continue;
      const isAllowed = to
        ? allowed.includes(to.row) ||
          (target === `${to.name}/index.ts` && allowed.includes(`${to.row}/index.ts`))
        : allowsPackage(allowed, target || request);
      if (!isAllowed) faults.push(`${file} may not import ${target || request}.`);
      if (to) edges.set(from.name, (edges.get(from.name) ?? new Set<string>()).add(to.name));
    }
  }
  const cycle = findCycle(edges);
  return cycle ? [...faults, `These folders import each other: ${cycle.join(" → ")}.`] : faults;
}

import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { register } from "tsx/esm/api";
import { isGroup } from "../../src/web/locales/translated.ts";

/** The paths of the English texts that a translation lacks. */
function missingIn(own: unknown, english: unknown, path: string[] = []): string[] {
  if (!isGroup(english)) return own === undefined ? [path.join(".")] : [];
  return Object.entries(english).flatMap(([name, text]) =>
    missingIn(isGroup(own) ? own[name] : undefined, text, [...path, name]),
  );
}

/** By file, as "de/play.ts". A file that lacks nothing is left out. */
export async function findMissingTexts(folder = "src/web/locales"): Promise<Map<string, string[]>> {
  const load = async (file: string): Promise<unknown> =>
    existsSync(resolve(folder, file))
      ? loader.import(pathToFileURL(resolve(folder, file)).href, import.meta.url)
      : undefined;
  const loader = register({ namespace: "texts" });
  const locales = readdirSync(folder).filter((name) => !name.includes(".") && name !== "en");
  const missing = new Map<string, string[]>();
  for (const area of readdirSync(resolve(folder, "en"))) {
    const english = await load(`en/${area}`);
    for (const file of locales.map((code) => `${code}/${area}`)) {
      const paths = missingIn(await load(file), english);
      if (paths.length > 0) missing.set(file, paths);
    }
  }
  await loader.unregister();
  return missing;
}

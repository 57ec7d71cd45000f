import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const CONTENT_FOLDER: string = fileURLToPath(new URL("../../content", import.meta.url));

/** Goes by the package's entry point, as some packages do not export their data files. */
export function readPackageFile(name: string, path: string): string {
  return readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), path), "utf8");
}

/** The lines of a file under `content`, without comments and blank lines. */
export function readContent(path: string): string[] {
  return readFileSync(join(CONTENT_FOLDER, path), "utf8")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
}

/** A Hunspell dictionary from npm, as a language's `dictionary.json` names it. */
export interface DictionaryFacts {
  readonly package: string;
  readonly credit: string;
  readonly licence: string;
  /** The files in `licences` that must ship beside the package's own notice. */
  readonly licenceTexts: readonly string[];
}

export function readDictionaryFacts(language: string): DictionaryFacts | null {
  const path = join(CONTENT_FOLDER, language, "dictionary.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : null;
}

import type { Pack } from "../core/words/pack.ts";

export const FORMAT = "doedle-pack";
/** Of the file and of the link. Version 1 had its words in capitals and its hints masked, and 2 no `alsoIn` or answers. */
export const VERSION = 3;

/** One entry to a line, which is small and still easy to edit. */
export function exportJson({ name, language, entries }: Pack): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, name, language }).slice(0, -1);
  const lines = entries.map(({ text, category, alsoIn, hint, unmasked, commas, answers, note }) =>
    JSON.stringify({ text, category, alsoIn, hint, unmasked, commas, answers, note }),
  );
  return `${head},"entries":[\n${lines.join(",\n")}\n]}\n`;
}

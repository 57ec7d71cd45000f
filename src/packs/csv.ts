import { LIST_FACTS } from "../core/languages/language.ts";
import type { Pack } from "../core/words/pack.ts";
import { excelCsv } from "./excel-csv.ts";

const HEADERS = new Map(
  Object.entries(LIST_FACTS).map(([language, { csvHeader }]) => [language, csvHeader]),
);

/** The first name tells a reader the language, as in "Wort (de)". */
function headerOf(language: string): string[] {
  const [word, ...others] = HEADERS.get(language) ?? LIST_FACTS.en.csvHeader;
  return [`${word} (${language})`, ...others];
}

/** In a file that we wrote, nothing is markup. */
export function isOwnHeader(cells: readonly string[]): boolean {
  return cells.join() === headerOf(/\((\w+)\)$/.exec(cells[0] ?? "")?.[1] ?? "").join();
}

/** `locale` is that of the device whose Excel is to open it. */
export function exportCsv(pack: Pack, locale: string = pack.language): string {
  const rows = pack.entries.flatMap(({ text, category = "", alsoIn = [], hint = "" }) =>
    [category, ...alsoIn].map((each) => [text, each, hint]),
  );
  return excelCsv([headerOf(pack.language), ...rows], locale);
}

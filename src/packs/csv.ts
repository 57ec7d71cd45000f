import type { Language } from "../core/letters.ts";
import type { Pack } from "../core/words/pack.ts";
import { excelCsv } from "./excel-csv.ts";

/** In the pack's language, which is how the reader learns that language again. */
const HEADERS: Record<Language, string[]> = {
  en: ["Word", "Category", "Hint"],
  de: ["Wort", "Kategorie", "Hinweis"],
  da: ["Ord", "Kategori", "Ledetråd"],
};

/** `locale` is that of the device whose Excel is to open it. */
export function exportCsv(pack: Pack, locale: string = pack.language): string {
  const rows = pack.entries.map(({ text, category = "", hint = "" }) => [text, category, hint]);
  return excelCsv([HEADERS[pack.language], ...rows], locale);
}

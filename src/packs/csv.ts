import Papa from "papaparse";
import type { Language } from "../core/letters.ts";
import type { Pack } from "../core/words/pack.ts";

/** In the pack's language, which is how the reader learns that language again. */
const HEADERS: Record<Language, string[]> = {
  en: ["Word", "Category", "Hint"],
  de: ["Wort", "Kategorie", "Hinweis"],
  da: ["Ord", "Kategori", "Ledetråd"],
};

/**
 * Excel splits at the list separator of the user's region, which `locale` stands for. A `sep=` line
 * is no way out, since with one Excel ignores the byte-order mark and garbles the letters.
 */
export function exportCsv(pack: Pack, locale: Language = pack.language): string {
  const rows = pack.entries.map(({ text, category = "", hint = "" }) => [text, category, hint]);
  const csv = Papa.unparse([HEADERS[pack.language], ...rows], {
    delimiter: locale === "en" ? "," : ";",
    quotes: true,
    // A cell that already looks guarded is guarded again, so that reading it back is exact.
    escapeFormulae: /^'*[=+\-@]/,
  });
  return `\uFEFF${csv}\r\n`;
}

import Papa from "papaparse";

/**
 * Excel splits at the list separator of the user's region: a semicolon wherever numbers have a
 * decimal comma, and in Switzerland and Liechtenstein. A `sep=` line is no way out, since with one Excel ignores the byte-order mark and
 * garbles the letters.
 */
export function excelCsv(rows: (string | number)[][], locale: string): string {
  const csv = Papa.unparse(rows, {
    delimiter: (0.5).toLocaleString(locale).includes(",") || /-(CH|LI)\b/i.test(locale) ? ";" : ",",
    quotes: (cell) => typeof cell === "string",
    // A cell that already looks guarded is guarded again, so that reading it back is exact.
    escapeFormulae: /^'*[=+\-@]/,
  });
  return `\uFEFF${csv}\r\n`;
}

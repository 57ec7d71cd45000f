import Papa from "papaparse";
import { foreignBytes, foreignText, isZip } from "../foreign.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../limits.ts";
import type { ReadProblem } from "../types.ts";
import { unzipJson } from "../zipped.ts";

async function textOfZip(bytes: Uint8Array): Promise<string | ReadProblem> {
  if (unzipJson(bytes).names.some((name) => name.startsWith("word/")))
    return (await import("../docx.ts")).readDocument(bytes);
  const book = await (await import("../workbook.ts")).openWorkbook(bytes);
  if ("failed" in book) return book;
  const { rows } = book.table({ separator: "", shape: "rows" }, false);
  return Papa.unparse(
    rows.map(({ cells }) => cells),
    { delimiter: "\t", newline: "\n" },
  );
}

/** The text of a class list's file. A spreadsheet comes as it would be pasted. */
export async function textOfFile(bytes: Uint8Array): Promise<string | ReadProblem> {
  if (bytes.length > MAX_FILE_BYTES)
    return { failed: "too-large", megabytes: MAX_FILE_BYTES / MEGABYTE };
  if (isZip(bytes)) return textOfZip(bytes);
  const foreign = foreignBytes(bytes);
  const text = foreign ? "" : (await import("../decode.ts")).decodeText(bytes).text;
  const kind = foreign ?? foreignText(text);
  if (kind) return { failed: "unsupported", kind };
  return text.trim() ? text : { failed: "empty" };
}

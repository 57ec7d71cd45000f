import { articleRemover } from "./articles.ts";
import { shorten, usualWidth } from "./cells.ts";
import { checkEntries, type Draft } from "./check.ts";
import { guessColumns } from "./columns.ts";
import { decodeText } from "./decode.ts";
import { foreignBytes, foreignText, isZip } from "./foreign.ts";
import { type Parts, splitHeader } from "./header.ts";
import { stripHtml } from "./html.ts";
import { looksLikeJson, readJson } from "./json.ts";
import { guessLanguage } from "./language.ts";
import {
  MAX_COLUMNS,
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  MAX_PACK_NAME_LENGTH,
  MAX_ROWS,
  MEGABYTE,
  SAMPLE_ROWS,
} from "./limits.ts";
import { readText } from "./text/table.ts";
import type { Failure, Reading, ReadOptions, Role, Table } from "./types.ts";
import { readWorkbook } from "./workbook/table.ts";
import { unzipJson } from "./zipped.ts";

const PREVIEW_ROWS = 8;
const TOO_MANY: Failure = { failed: "too-many-entries", limit: MAX_ENTRIES };

function textToTable(written: string, options: ReadOptions): Table | Failure {
  // A list that was copied from a chat may come in a code fence.
  const text = written.replace(/^\uFEFF+/, "").replace(/^```\w*$/gm, "");
  const kind = foreignText(text);
  if (kind) return { failed: "unsupported", kind };
  return looksLikeJson(text) ? readJson(text) : readText(text, options.separator);
}

function toTable(input: Uint8Array | string, options: ReadOptions): Table | Failure {
  if (input.length > MAX_FILE_BYTES) {
    return { failed: "too-large", megabytes: MAX_FILE_BYTES / MEGABYTE };
  }
  if (typeof input === "string") return textToTable(input, options);
  if (isZip(input)) {
    const json = unzipJson(input);
    return typeof json === "string" ? readJson(json) : (json ?? readWorkbook(input, options.sheet));
  }
  const kind = foreignBytes(input);
  if (kind) return { failed: "unsupported", kind };
  const { text, encoding } = decodeText(input);
  const table = textToTable(text, options);
  return "failed" in table ? table : { ...table, encoding };
}

function toParts({ format, names, rows, roles }: Table, options: ReadOptions): Parts {
  const headless = names || ((format === "list" || roles) && !options.header);
  if (!headless) return splitHeader(rows, options.header);
  return { header: names?.length ? names : undefined, body: rows, skipped: [] };
}

function toDrafts({ body, header }: Parts, columns: readonly Role[], table: Table): Draft[] {
  const text = columns.indexOf("text");
  const category = columns.indexOf("category");
  const hint = columns.indexOf("hint");
  // A hint in the last column keeps the separators that its writer forgot to quote.
  const width = header?.length ?? usualWidth(body.slice(0, SAMPLE_ROWS));
  const runsOn = table.format === "csv" && table.separator !== "\t" && hint === width - 1;
  const end = runsOn && Math.max(text, category) < hint ? undefined : hint + 1;
  return body.map(({ line, cells }) => ({
    line,
    text: stripHtml(cells[text] ?? ""),
    category: cells[category],
    hint: hint < 0 ? undefined : cells.slice(hint, end).join(`${table.separator} `),
  }));
}

/** Reads a word list from a file's bytes or from pasted text. Never throws. */
export function readPack(input: Uint8Array | string, options: ReadOptions = {}): Reading | Failure {
  const table = toTable(input, options);
  if ("failed" in table) return table;
  if (table.rows.length + (table.skipped?.length ?? 0) > MAX_ROWS) return TOO_MANY;
  const width = table.rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  if (width > MAX_COLUMNS) return { failed: "too-many-columns", limit: MAX_COLUMNS };
  const parts = toParts(table, options);
  const { header, body } = parts;
  if (body.length > MAX_ENTRIES) return TOO_MANY;
  if (width === 0 && table.format !== "json") return { failed: "empty" };

  const stated = table.language ?? options.language;
  const columns = options.columns
    ? Array.from({ length: width }, (_, index) => options.columns?.[index] ?? "ignore")
    : guessColumns(body, width, { header, roles: table.roles, language: stated });
  const drafts = toDrafts(parts, columns, table);
  const language =
    stated ??
    guessLanguage(
      drafts.map((draft) => draft.text),
      header?.[columns.indexOf("text")],
    );
  const removeArticle = articleRemover(language);
  const bare = drafts.map((draft) => ({ ...draft, text: removeArticle(draft.text) }));
  const { entries, skipped } = checkEntries(options.dropArticles ? bare : drafts, language);
  return {
    entries,
    skipped: [...(table.skipped ?? []), ...parts.skipped, ...skipped].sort(
      (one, other) => one.line - other.line,
    ),
    language,
    hasArticles: bare.some(({ text }, index) => text !== drafts[index]?.text),
    languageFixed: table.language && true,
    format: table.format,
    encoding: table.encoding,
    separator: table.separator,
    title: shorten(table.title || parts.title || "", MAX_PACK_NAME_LENGTH) || undefined,
    header,
    columns,
    sample: body.slice(0, PREVIEW_ROWS).map(({ line, cells }) => ({
      line,
      cells: columns.map((_, index) => cells[index] ?? ""),
    })),
    sheets: table.sheets,
    sheet: table.sheet,
  };
}

import { skip, spread, toRows } from "../cells.ts";
import { hasColumnNames } from "../header.ts";
import { MAX_ROWS } from "../limits.ts";
import type { Separator, Skipped, Table } from "../types.ts";
import { ankiRoles, cleanCard, readDirective, separatorNamed, splitOneLineCards } from "./cards.ts";
import { applyHeadings, stripMarkers } from "./lines.ts";
import { guessSeparator, isList } from "./separator.ts";
import { splitPair, splitRows } from "./split.ts";

const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/i;
const COMMENT = /^(?:#+|\/\/) +(?=\p{L})/u;

interface Content {
  /** With every line that is no row left blank, so that the others keep their numbers. */
  readonly text: string;
  readonly directives: ReadonlyMap<string, string>;
  readonly comments: readonly Skipped[];
}

function takeDirectives(written: string): Content {
  const directives = new Map<string, string>();
  const comments: Skipped[] = [];
  let atTop = true;
  let quoted = false;
  const lines = written.split(/\r{0,2}\n|\r/).map((line, index) => {
    if (!line) return line;
    const separator = atTop ? SEP_LINE.exec(line)?.[1] : undefined;
    const directive = separator ? ["sep", separator] : atTop && readDirective(line);
    if (directive) directives.set(directive[0] ?? "", directive[1] ?? "");
    else if (!quoted && COMMENT.test(line) && comments.length <= MAX_ROWS) {
      comments.push(skip({ line: index + 1, cells: [line.replace(COMMENT, "")] }, "title"));
    } else {
      atTop &&= line.trim() === "";
      if (line.includes('"') && line.split('"').length % 2 === 0) quoted = !quoted;
      return line;
    }
    return "";
  });
  return { text: lines.join("\n"), directives, comments };
}

function readAnki({ text, directives }: Content, separator: Separator): Table {
  const html = directives.get("html")?.trim() !== "false";
  return {
    format: "anki",
    separator,
    rows: splitRows(text, separator).map((row) => cleanCard(row, html)),
    names: directives.get("columns")?.split(separator),
    roles: ankiRoles(directives),
    title: directives.get("deck"),
  };
}

function readLines(text: string, separator: "pair" | "none"): Table {
  const table = applyHeadings(stripMarkers(splitRows(text, separator)));
  const rows = table.rows.flatMap(({ line, cells }) => {
    const last = cells.at(-1) ?? "";
    const split = [...cells.slice(0, -1), ...(separator === "pair" ? splitPair(last) : [last])];
    // A bullet with nothing after it is a blank line.
    return toRows(line, split);
  });
  return { ...table, format: "lines", separator, rows };
}

function readDelimited(text: string, separator: Separator): Table {
  const written = splitRows(text, separator);
  // Older Anki exports are tab-separated and have no header lines.
  const plain = separator === "\t" ? written.map((row) => cleanCard(row, true)) : written;
  if (hasColumnNames(plain)) {
    return { format: "csv", separator, rows: plain };
  }
  const table = applyHeadings(stripMarkers(plain));
  return !table.roles && isList(table.rows, separator)
    ? { ...table, format: "list", separator, rows: spread(table.rows) }
    : { ...table, format: "csv", separator };
}

function readContent(content: Content, chosen?: Separator): Table {
  const { text, directives } = content;
  const stated = chosen ?? separatorNamed(directives.get("sep") ?? directives.get("separator"));
  if ([...directives.keys()].some((key) => key !== "sep")) {
    return readAnki(content, stated ?? guessSeparator(text));
  }
  const oneLine = !stated && text.includes(";") && !text.trim().includes("\n");
  const cards = oneLine && splitOneLineCards(splitRows(text, ";"));
  if (cards) return { format: "list", separator: ";", rows: cards };
  const separator = stated ?? guessSeparator(text);
  return separator === "pair" || separator === "none"
    ? readLines(text, separator)
    : readDelimited(text, separator);
}

/** Reads CSV, TSV, plain lines, a one-line list or a flash-card export. */
export function readText(text: string, separator?: Separator): Table {
  const content = takeDirectives(text);
  const table = readContent(content, separator);
  const heading = content.comments.find((comment) => comment.line === 1);
  return {
    ...table,
    title: table.title ?? heading?.text,
    skipped: [...content.comments, ...(table.skipped ?? [])],
  };
}

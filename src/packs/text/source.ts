import { countWords, fractionOf, hasLetter, toRows } from "../cells.ts";
import { isOwnHeader } from "../csv.ts";
import { differInLanguage } from "../language.ts";
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, SAMPLE_ROWS } from "../limits.ts";
import { cleanRow, plainText } from "../markup.ts";
import { shapeOf } from "../shape.ts";
import type { Cut, ReadOptions, Role, Row, Source, Table } from "../types.ts";
import { sortLines } from "./lines.ts";
import { separatorsIn, splitBracket, splitPair } from "./marks.ts";
import { splitRows } from "./split.ts";

const SAMPLE_CHARACTERS = 100_000;
/** As Anki calls them. */
const NAMED: Record<string, string> = {
  tab: "\t",
  semicolon: ";",
  pipe: "|",
  comma: ",",
  colon: ":",
  space: " ",
};
const LINE_CUTTERS = new Map([
  ["none", (line: string): string[] => [line]],
  ["pair", splitPair],
  ["bracket", splitBracket],
]);

/** Anki's own columns (id, note type, deck and tags) hold nothing to play. */
function ankiRoles(directives: ReadonlyMap<string, string>): (Role | undefined)[] {
  const own = [...directives].filter(([key]) => key.endsWith(" column"));
  return Array.from({ length: MAX_COLUMNS }, (_, index) =>
    own.some(([, number]) => Number(number) === index + 1) ? "ignore" : undefined,
  );
}

function cutRows(text: string, { separator, shape }: Cut, limit: number): Row[] {
  if (shape === "cards") {
    const line = text.search(/[^\n]/) + 1;
    return cutRows(text.trim().replaceAll(";", "\n"), { separator, shape: "rows" }, limit).map(
      (row) => ({ ...row, line }),
    );
  }
  if (separator === "gap") return splitRows(text.replace(/ {2,}/g, "\t"), "\t", limit);
  // Tabs that only line up the second column.
  if (separator === "\t" && !/^\t|\t[^\t\n]+\t/m.test(text))
    return splitRows(text.replace(/\t+/g, "\t"), "\t", limit);
  const split = LINE_CUTTERS.get(separator);
  if (!split) return splitRows(text, separator, limit);
  return splitRows(text, "\n", limit).flatMap(({ line, cells }) =>
    toRows(line, split(cells[0] ?? "")),
  );
}

/** CSV, plain lines, Markdown, a list on one line or a flash-card export. */
export function openText(
  written: string,
  options: ReadOptions,
  format: Table["format"] = "text",
): Source {
  const { lines, directives, headings, notes } = sortLines(written, options.skipLines);
  const text = lines.join("\n");
  const start = text.slice(0, Math.max(0, text.search(/\S/)) + SAMPLE_CHARACTERS);
  const directed = directives.get("sep") ?? directives.get("separator");
  const stated = directed && (NAMED[directed.trim().toLowerCase()] ?? directed);
  const anki = [...directives.keys()].some((key) => key !== "sep");

  const table = (cut: Cut, isSample: boolean): Table => {
    const rows = cutRows(isSample ? start : text, cut, isSample ? SAMPLE_ROWS : MAX_ROWS);
    const html = directives.get("html")?.trim() !== "false";
    const end = isSample ? (rows.at(-1)?.line ?? 0) : Infinity;
    return {
      format: anki ? "anki" : format,
      cut,
      rows: rows[0] && isOwnHeader(rows[0].cells) ? rows : rows.map((row) => cleanRow(row, html)),
      headings: headings.filter(({ line }) => line <= end),
      skipped: notes,
      names: directives.get("columns")?.split(cut.separator),
      roles: anki ? ankiRoles(directives) : undefined,
      title: directives.get("deck"),
    };
  };

  const sample = start
    .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^\p{L}\p{N}"]+/gu, " "))
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, SAMPLE_ROWS)
    .map((line) => plainText(line.slice(0, MAX_CELL_LENGTH)));
  const cutBy = (separator: string): Cut => {
    const cut = { separator, shape: "rows" } as const;
    return anki || (LINE_CUTTERS.has(separator) && separator !== "none")
      ? cut
      : shapeOf(table(cut, true));
  };
  const found = separatorsIn(sample);
  const whole = cutBy("none");
  const [top] = found;
  // A sign in every second line may stand in the hints, and a slash may part two right answers.
  const sides = [0, 1].map((at) => sample.map((line) => line.split("/")[at] ?? ""));
  const isDoubtful =
    top?.separator === "/"
      ? !differInLanguage(sides[0] ?? [], sides[1] ?? []) &&
        top.score < 1 &&
        fractionOf(sides[1] ?? [], (side) => countWords(side) > 2) < 0.5
      : whole.shape === "alternate" && (top?.share ?? 0) <= 0.5;
  const [card] =
    sample.length === 1 ? separatorsIn(sample[0]?.split(";").filter(hasLetter) ?? []) : [];
  const cards: Cut[] =
    card && card.share > 0.7 && /;.*\p{L}/u.test(start)
      ? [{ separator: card.separator, shape: "cards" }]
      : [];
  const likeliest = stated
    ? cutBy(stated)
    : (cards[0] ?? (top && top.score > 0 && !isDoubtful ? cutBy(top.separator) : whole));
  // A sign that surely cuts most lines leaves open only another such sign, and what an entry is.
  const sure = found.filter(({ share, score }) => share > 0.8 && score > 0.55);
  if (sure[0]?.separator === likeliest.separator)
    return {
      cuts: [
        likeliest,
        { ...likeliest, shape: "rows" },
        ...sure.map(({ separator }) => cutBy(separator)),
      ],
      table,
    };
  const isWhole = likeliest.separator === "none";
  const pairs = fractionOf(sample, (line) => countWords(line) === 2) > 0.9;
  const others: Cut[] = [
    ...found
      .filter(({ share, score }) => share >= 0.3 || score <= 0)
      .map(({ separator }) => cutBy(separator)),
    {
      separator:
        likeliest.shape === "cells" && likeliest.separator !== " " ? likeliest.separator : "none",
      shape: "rows",
    },
    isWhole ? { separator: "none", shape: "alternate" } : { ...likeliest, shape: "cells" },
    ...(isWhole ? [{ separator: " ", shape: pairs ? "rows" : "cells" } as const] : []),
  ];
  return { cuts: [likeliest, ...others], table };
}

import { decodeXML } from "entities/decode";
import mammoth from "mammoth";
import { fractionOf } from "./cells.ts";
import { MAX_DOCUMENT_BYTES } from "./limits.ts";
import { splitPair } from "./text/marks.ts";
import type { ReadProblem } from "./types.ts";
import { rezip, unzipTexts } from "./zip.ts";

const PARTS = /^word\/(document|styles|numbering)\.xml$/;
/** The library fails on a reference to a part that it is not given. */
const REFERENCE =
  /<w:(?:footnote|endnote|comment)Reference\b[^<>]*\/>|<(?:a:blip|v:imagedata)\b[^<>]*\/>/g;

const withoutTags = (html: string): string => decodeXML(html.replace(/<[^<>]*>/g, ""));
const linesOf = (html: string): string[] =>
  html
    .split(/<\/(?:p|h\d|li)>|<br \/>|(?<=[^>])<[ou]l>/)
    .slice(0, -1)
    .map((line) => (/<h\d>/.test(line) ? "# " : "") + withoutTags(line));

/** A row of one cell is a box around lines. */
function rowOf(html: string): string[] {
  const cells = html
    .split(/<\/t[dh]>/)
    .slice(0, -1)
    .map(linesOf);
  const textOf = (lines: string[]): string =>
    lines
      .filter((line) => line.trim())
      .join(", ")
      .replace(/^# |\t/g, " ")
      .trim();
  return cells.length > 1 ? [cells.map(textOf).join("\t")] : cells.flat();
}

/** A .docx as text, with tabs between the cells of its tables. */
export async function readDocument(bytes: Uint8Array): Promise<string | ReadProblem> {
  const archive = unzipTexts(bytes, PARTS, MAX_DOCUMENT_BYTES);
  if ("failed" in archive) return archive;
  const checked = rezip(archive, (xml) => xml.replace(REFERENCE, ""));
  // The library takes the first in a browser, and the second in Node.
  const input = { arrayBuffer: checked.buffer, buffer: checked };
  const html = await mammoth
    .convertToHtml(input, { ignoreEmptyParagraphs: false })
    .catch(() => null);
  if (!html) return { failed: "damaged-workbook" };
  const blocks = html.value.split(/<\/?table>/).map((block) => ({
    isTable: block.includes("</tr>"),
    lines: block.includes("</tr>") ? block.split("</tr>").flatMap(rowOf) : linesOf(block),
  }));
  const count = (isTable: boolean): number =>
    blocks.flatMap((block) => (block.isTable === isTable ? block.lines.filter(Boolean) : []))
      .length;
  // Where the words are in tables, what stands around those is headings and instructions, or a pair.
  const isFrame = count(true) >= count(false);
  const framed = (line: string): string => {
    const pair = /^\p{Ll}|\t/u.test(line) && !line.includes("__") ? splitPair(line) : [];
    if (pair.length > 1) return pair.join("\t");
    return /^(# |$)/.test(line) ? line : `${/[.!?]$|__/.test(line) ? "//" : "#"} ${line}`;
  };
  const all = blocks.flatMap(({ isTable, lines }) =>
    isFrame && !isTable ? lines.map(framed) : lines,
  );
  // In a glossary, every second line is a heading: each word, above its definition.
  const isGlossary =
    !isFrame && fractionOf(all.filter(Boolean), (line) => line.startsWith("# ")) > 0.45;
  const text = all.join("\n");
  return isGlossary ? text.replace(/^# (?=.*\n+[^#\n])/gm, "") : text;
}

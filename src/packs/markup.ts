import { decodeHTMLStrict } from "entities/decode";
import { toRows } from "./cells.ts";
import type { Row } from "./types.ts";

/** A lone opening tag may be meant as it stands, as in "the <b> tag". */
const HTML = /<\/[a-z]+\d?>|<(?:br|hr|img)\b[^<>]*>|&#?\w+;/i;
const INLINE_TAG =
  /<\/?(?:a|b|i|u|em|strong|span|font|su[bp]|mark|small|ruby|code)(?:\s[^<>]*)?>/gi;
const BLOCK_TAG =
  /<\/?(?:br|hr|div|p|[ou]l|li|img|h\d|table|tbody|t[rdh]|center)(?:[\s/][^<>]*)?>/gi;
/** The back of an Anki card repeats its front above this line. */
const ANSWER = /<hr id="?answer"?\s*\/?>/i;
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::([^{}]*))?\}\}/g;

const EMPHASIS =
  /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,2}|`)(\p{L}(?:[^*_`]*[^\s*_`])?)\1(?![\p{N}*_])/gu;
/** A bullet before a word, or a footnote's mark after it. */
const MARGIN =
  /^(?:[•◦▪●·‣☐] *|[-–] +|\* *)(?=[\p{L}(¿¡])|(?<=[\p{L}.)]) ?(?:[•●▪*†‡★]+|\[\^?\d+\])$|(?<=\p{L}{3})[¹²³⁴-⁹]+$/gu;

/** Takes off HTML, Markdown's emphasis, bullets and Anki's sounds. */
export function plainText(cell: string, html = true, front = ""): string {
  if (!/[^\p{L}\p{N} ,.']|[¹²³⁴-⁹]/u.test(cell)) return cell;
  const text = cell
    .replace(/\[(?:sound|anki):[^[\]]*\]/g, "")
    .replace(/\*\*([^*]+)\*\*/g, "$1")
    .replace(EMPHASIS, "$2")
    .replace(MARGIN, "")
    // A worksheet's line to copy the word on.
    .replace(/(?<=\p{L}) +_{6,}$/u, "");
  if (!html || !HTML.test(text)) return text;
  const [above = "", below] = text.split(ANSWER);
  const repeats = below !== undefined && plainText(above).trim() === front;
  const back = (repeats ? text.slice(above.length) : text).replace(/<style>[^<]*<\/style>/gi, "");
  return decodeHTMLStrict(back.replace(INLINE_TAG, "").replace(BLOCK_TAG, " "));
}

/** The first gap of a cloze card becomes the word, and its sentence the hint. */
export function cleanRow(row: Row, html: boolean): Row {
  const front = plainText(row.cells[0] ?? "", html).trim();
  const cells = row.cells.map((cell) => plainText(cell, html, front));
  const at = cells.findIndex((cell) => cell.search(CLOZE) >= 0);
  const sentence = cells[at];
  if (sentence) {
    const [gap] = sentence.matchAll(CLOZE);
    const blanked = sentence
      .replace(gap?.[0] ?? "", () => (gap?.[2] ? `___ (${gap[2]})` : "___"))
      .replace(CLOZE, "$1");
    cells.splice(at, 2, gap?.[1] ?? "", `${blanked} ${cells[at + 1] ?? ""}`);
  }
  // A card that held only a picture must still be listed as skipped.
  return toRows(row.line, cells)[0] ?? { line: row.line, cells: ["…"] };
}

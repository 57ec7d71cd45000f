import { fractionOf, hasLetter, skip } from "../cells.ts";
import { MAX_CELL_LENGTH, MAX_ROWS } from "../limits.ts";
import { readName } from "../names.ts";
import { SECTION } from "../outline.ts";
import type { Row, Skipped } from "../types.ts";

const DIRECTIVE =
  /^(?:#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)|"?(sep)=(.)"?[,;\t]*)$/i;
/** A code fence, or a line that is drawn under a heading or in a table. */
const RULE = /^(?:```\w*|(?=.*(?:[-=_*]{3}|\|:?--))[\s|:=+*_-]+)$/;
/** A comment, or a worksheet's line for the pupil's name. */
const NOTE =
  /^\/\/ |^(?:Name|Nom|Nombre):\s+\p{L}+:|^\s*[\p{L} ]{2,20}: *_{3}[_\s]*(?:$|[\p{L} ]{2,20}:)/u;
const LABELLED = /^([^:,;\t]+): ([^,]+,[^,]+,.+)/;
/** An instruction ends in a full stop, and no word or saying in a list begins like one. */
const INSTRUCTION =
  /^(?:Please )?(?:[Ww]rite|[Ll]earn|[Pp]racti[sc]e|[Cc]opy|[Uu]se|[Ss]pell) (?:each|these|the|your|them)\b.*\.$/;
const MARKDOWN_HEADING = /^#+ +(\p{L}.*|\d.*)/u;
const OTHER_HEADING = /^(?:\[([^\]]+)\]|\*\*([^*]+)\*\*:?|([^:,;|\t]+):)[\s,;]*$/;
/** Word's second-level bullet is an "o". A tab after a marker stays, in case it ends a column. */
const BULLET = /^[ \t]*(?:[-*+–—](?=\s)(?: +\[[ x]\])?|[•◦▪●·‣☐\uF0A7\uF0B7]|o(?=\t))/;
const NUMBER =
  /^[ \t]*(?:\(?\d{1,6}(?:\.\d+)?[.)](?=\D)|\(?[a-z]\)(?=\s)|(?:[a-z]|[ivx]+)\.(?=\t))/;

/** A text without the lines that are no rows. They are left blank, so the others keep their numbers. */
export interface Lines {
  readonly lines: readonly string[];
  readonly directives: ReadonlyMap<string, string>;
  readonly headings: readonly Row[];
  readonly notes: readonly Skipped[];
}

/** Takes off bullets, and numbers if every second line has one: a lone "3. Advent" is a phrase. */
function stripMarkers(lines: readonly string[]): string[] {
  const filled = lines.filter(hasLetter);
  const numbered =
    filled.filter((line) => NUMBER.test(line)).length >=
    Math.max(Math.min(2, filled.length), 0.45 * filled.length);
  const counts =
    fractionOf([...filled.entries()], ([at, line]) => line.startsWith(`${at + 1} `)) > 0.5;
  const number = numbered ? NUMBER : counts && filled.length > 1 ? /^\d+ +(- )?/ : "";
  return lines.map((line) => line.replace(":** ", "**: ").replace(BULLET, "").replace(number, ""));
}

export function sortLines(text: string, skipLines = 0): Lines {
  const all = text.split(/\r{0,2}\n|\r/);
  const filled = all.filter((line) => line.length < MAX_CELL_LENGTH && hasLetter(line));
  const isRare = (pattern: RegExp): boolean =>
    fractionOf(filled, (line) => pattern.test(line)) <= 0.5;
  const [hasHeadings, hasSections] = [
    isRare(OTHER_HEADING) && isRare(/: \D[^,]*$/),
    isRare(SECTION),
  ];
  // A capital label before small words is a topic. "big: large, huge, vast" is a word and its hint.
  const hasLabels =
    filled.length > 0 && !isRare(/^\p{Lu}[^:,;\t]*: (?:\p{Ll}+(?: \p{Ll}+)?, ){2}/u);
  const hasFewColons = !hasLabels && fractionOf(filled, (line) => line.includes(": ")) < 0.4;
  const directives = new Map<string, string>();
  const headings: Row[] = [];
  const notes: Skipped[] = [];
  let [atTop, quoted] = [true, false];

  // "Topic: Fruit", in a list whose lines have no colon.
  const isLabelledTitle = (line: string): boolean =>
    hasFewColons && readName(/^([^:,;\t]+): [^\t;]+$/.exec(line)?.[1] ?? "") !== undefined;
  const headingIn = (line: string, next = ""): string | undefined => {
    const other = hasHeadings ? OTHER_HEADING.exec(line)?.slice(1).find(Boolean) : undefined;
    const plain =
      (/^(?:-{3,}|={3,})$/.test(next) || (hasSections && SECTION.test(line))) &&
      !/[\t;,|]/.test(line);
    return MARKDOWN_HEADING.exec(line)?.[1] ?? other ?? (plain ? line : undefined);
  };
  const lines = all.map((line, index) => {
    if (!line.trim()) return "";
    const row = (cell: string): Row => ({ line: index + 1, cells: [cell.trim()] });
    if (!quoted && line.length < MAX_CELL_LENGTH && headings.length + notes.length <= MAX_ROWS) {
      const [key, value] =
        (atTop &&
          DIRECTIVE.exec(line)
            ?.slice(1)
            .filter((part) => part !== undefined)) ||
        [];
      const heading = headingIn(line, all[index + 1]);
      // "Week 1: cat, dog, cow" is a heading and its words.
      const [, label, list] = ((hasLabels || SECTION.test(line)) && LABELLED.exec(line)) || [];
      const isNote =
        index < skipLines ||
        NOTE.test(line) ||
        INSTRUCTION.test(line) ||
        (atTop && !heading && isLabelledTitle(line));
      if (key === "tags" && value) notes.push(skip(row(value), "title"));
      if (key) directives.set(key.toLowerCase(), value ?? "");
      else if (isNote) notes.push(skip(row(line.replace("// ", "")), "title"));
      else if (heading ?? label) headings.push(row(heading ?? label ?? ""));
      if (key || isNote || heading || RULE.test(line)) return "";
      if (list) return list;
    }
    atTop = false;
    if (line.includes('"') && line.split('"').length % 2 === 0) quoted = !quoted;
    return line;
  });
  return { lines: stripMarkers(lines), directives, headings, notes };
}

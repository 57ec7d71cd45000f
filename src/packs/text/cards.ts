import { toRows } from "../cells.ts";
import { stripHtml } from "../html.ts";
import { MAX_COLUMNS } from "../limits.ts";
import type { Role, Row, Separator } from "../types.ts";
import { splitPair } from "./split.ts";

const DIRECTIVE = /^#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):(.*)$/;
const SEPARATORS = new Map<string, Separator>(
  Object.entries({ tab: "\t", semicolon: ";", pipe: "|", comma: ",", colon: ":", space: " " }),
);
const CLOZE = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;

/** The separator that a `sep=` line or an Anki header names. */
export function separatorNamed(name: string | undefined): Separator | undefined {
  const named = SEPARATORS.get(name?.trim().toLowerCase() ?? "");
  return named ?? [...SEPARATORS.values()].find((separator) => separator === name);
}

/** The key and value of an Anki header line, such as `#separator:tab`. */
export function readDirective(line: string): [string, string] | null {
  const found = DIRECTIVE.exec(line);
  return found && [found[1] ?? "", found[2] ?? ""];
}

/** Anki's own columns (id, note type, deck and tags) hold nothing to play. */
export function ankiRoles(directives: ReadonlyMap<string, string>): (Role | undefined)[] {
  const own = [...directives].filter(([key]) => key.endsWith(" column"));
  return Array.from({ length: MAX_COLUMNS }, (_, index) =>
    own.some(([, number]) => Number(number) === index + 1) ? "ignore" : undefined,
  );
}

/** Takes off markup. The first gap of a cloze card becomes the word, and its sentence the hint. */
export function cleanCard(row: Row, html: boolean): Row {
  const cells = row.cells.map((cell) =>
    (html ? stripHtml(cell) : cell).replace(/\[(sound|anki):[^[\]]*\]/g, ""),
  );
  const at = cells.findIndex((cell) => cell.search(CLOZE) >= 0);
  const sentence = cells[at];
  if (sentence) {
    const [gap] = sentence.matchAll(CLOZE);
    const blanked = sentence.replace(gap?.[0] ?? "", "___").replace(CLOZE, "$1");
    cells.splice(at, 2, gap?.[1] ?? "", `${blanked} ${cells[at + 1] ?? ""}`);
  }
  // A card that held only a picture must still be listed as skipped.
  return toRows(row.line, cells)[0] ?? { line: row.line, cells: ["…"] };
}

/** Quizlet can put all cards on one line: "cat,Katze;dog,Hund". Null if these are no such cards. */
export function splitOneLineCards(rows: readonly Row[]): Row[] | null {
  const [row] = rows;
  if (!row || row.cells.length < 2) return null;
  const cards = row.cells.map((card) => {
    const at = card.includes("\t") ? card.indexOf("\t") : card.search(/,\S/);
    return at < 0 ? splitPair(card) : [card.slice(0, at), card.slice(at + 1)];
  });
  return cards.every((sides) => sides.length === 2)
    ? cards.flatMap((sides) => toRows(row.line, sides))
    : null;
}

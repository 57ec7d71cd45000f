import Papa from "papaparse";
import { hasLetter, tidy } from "../cells.ts";
import { MAX_TOP_ROWS } from "../limits.ts";
import { isPupilsRow, nameColumnsIn } from "./columns.ts";

/** What parts one name from the next: the end of a line, also a sign within it, or a space. */
export type Parting = "lines" | "signs" | "spaces";

export interface ClassList {
  /** Each as it was typed. */
  readonly names: readonly string[];
  /** The columns that they were taken from, where the list names its columns. */
  readonly columns?: readonly string[];
  /** The readings that it allows, and the one that was taken. */
  readonly partings: readonly Parting[];
  readonly parting: Parting;
}

const SIGNS = ["\t", ";", "|", ","];
const BULLET = /^(?:\d{1,4}[.)]\s*|\d{1,4}\s+|[-*•–]\s+)(?=\p{L})/u;
const AND = / (?:and|&|und|et|og|och) /;
/** Hardly anyone has a name of this many words. */
const MANY_WORDS = 6;

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, {
    delimiter,
    preview,
    newline: "\n",
    skipEmptyLines: "greedy",
  });
}

function readTable(text: string): Pick<ClassList, "names" | "columns"> | null {
  const heads = SIGNS.flatMap((sign) =>
    parse(text, sign, MAX_TOP_ROWS).data.map((cells, at) => ({
      sign,
      cells,
      at,
      columns: nameColumnsIn(cells),
    })),
  );
  // A title above the table may have a cell such as "Name" too, so the fullest head counts.
  const [head] = heads
    .filter(({ columns }) => columns.length > 0)
    .sort(
      (one, other) =>
        other.columns.length - one.columns.length || other.cells.length - one.cells.length,
    );
  if (!head) return null;
  const { sign, cells, at, columns } = head;
  const nameIn = (row: readonly string[]): string =>
    tidy(
      columns
        .map((part) => part.map((column) => row[column]?.trim()).find(Boolean) ?? "")
        .join(" "),
    );
  const names = parse(text, sign)
    .data.slice(at + 1)
    .filter(isPupilsRow)
    .map(nameIn);
  return {
    names: names.filter((name) => hasLetter(name) && name !== nameIn(cells)),
    columns: columns.map(([column = 0]) => tidy(cells[column] ?? "")),
  };
}

/** A name may begin with a quotation mark, in a line that is no CSV. */
function cellsOf(line: string, sign: string): string[] {
  const { data, errors } = parse(line, sign);
  return (errors.length > 0 ? line.split(sign) : (data[0] ?? [])).map(tidy).filter(Boolean);
}

/** Not a number, an address or a class such as 3B. */
function isName(cell: string): boolean {
  return hasLetter(cell) && !/@|^\d|\d{3}/.test(cell);
}

/** "Smith, Ada" stays as it is. Of a table's row, the first two cells that can be names are taken. */
function nameOfLine(line: string, cells: readonly string[]): string {
  if (cells.length === 1) return cells[0] as string;
  const isTyped = line.includes(", ") && cells.every(isName) && !/["\t;|]/.test(line);
  const parts = cells.filter((cell) => isName(cell) && !/^[MFWX]$/.test(cell));
  return isTyped ? tidy(line) : parts.slice(0, 2).join(" ");
}

function likeliestParting(rows: readonly (readonly string[])[], sign: string): Parting {
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  if (rows.length === 1) return "signs";
  if (!rows.flat().every(isName)) return "lines";
  const areWhole = rows.every((cells) => cells.every((cell) => cell.includes(" ")));
  return areWhole || (widest > 2 && sign !== "\t") ? "signs" : "lines";
}

/** Reads the pupils' names from a list as a teacher types it, or as a school platform exports it. */
export function readClassList(written: string, wanted?: Parting): ClassList {
  const text = written.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const table = readTable(text);
  if (table) return { ...table, partings: ["lines"], parting: "lines" };

  const lines = text
    .split("\n")
    .map((line) => line.trim().replace(BULLET, ""))
    .filter((line) => line && !line.endsWith(":"));
  const sign = SIGNS.find((each) => lines.some((line) => line.includes(each))) ?? ",";
  const rows = lines.map((line) => cellsOf(line, sign));
  const words = lines.flatMap((line) => tidy(line).split(" "));
  const hasCells = rows.some(({ length }) => length > 1);
  const hasSpaces = !hasCells && words.length > 2 * lines.length && lines.length <= 2;
  const partings: Parting[] = hasCells
    ? ["lines", "signs"]
    : hasSpaces
      ? ["lines", "spaces"]
      : ["lines"];
  const isRun = hasSpaces && words.length >= MANY_WORDS * lines.length;
  const likeliest = hasCells ? likeliestParting(rows, sign) : isRun ? "spaces" : "lines";
  const parting = wanted && partings.includes(wanted) ? wanted : likeliest;
  const names = {
    lines: () => rows.map((cells, at) => nameOfLine(lines[at] ?? "", cells)),
    signs: () =>
      rows.flatMap((cells) => [
        ...cells.slice(0, -1),
        ...(cells.at(-1) ?? "").replace(/^(?:and|&) /, "").split(AND),
      ]),
    spaces: () => words,
  }[parting]();
  return { names: names.filter((name) => /[\p{L}\p{N}\p{S}]/u.test(name)), partings, parting };
}

import { MEANINGS, type Meaning } from "../core/languages/facts.ts";
import { type Language, LIST_FACTS, languageName } from "../core/languages/language.ts";
import { PACK_LANGUAGES } from "../core/languages/pack-languages.ts";
import { countWords, filledCells, tidy } from "./cells.ts";
import { MAX_COLUMNS } from "./limits.ts";
import type { Row } from "./types.ts";

const PATTERNS = MEANINGS.flatMap((meaning) =>
  Object.entries(LIST_FACTS).map(([language, { columns }]) => ({
    meaning,
    language,
    pattern: new RegExp(`^(${columns[meaning]})s?$`),
  })),
);

/** Each language by what it is called in the others, and in itself. */
const CALLED = new Map(
  PACK_LANGUAGES.flatMap((language) =>
    [language, ...Object.keys(LIST_FACTS)].map(
      (by) => [languageName(language, by).toLowerCase(), language] as const,
    ),
  )
    // Short names are also words, and a browser gives the code where it has no name.
    .filter(([name]) => name.length > 3),
);

/** Most other codes are words as well, or as "id" and "no" name something else. */
const COMMON = [
  ...Object.keys(LIST_FACTS),
  ..."ar cs el fi hr hu ja ko la ro ru sk tr uk zh".split(" "),
];

export interface ColumnName {
  readonly meaning: Meaning;
  /** The languages in which it has that meaning. */
  readonly languages: readonly Language[];
  /** False if the known word is one of several. */
  readonly exact: boolean;
}

/** The language that a column name such as "Englisch", "FR" or "Word (da)" speaks of. */
export function languageNamed(cell: string): Language | undefined {
  const name = cell.slice(0, 60).toLowerCase();
  const [, bracketed, code] =
    /\(([a-z]{2,3})\)$|(?:^|[(_]|- )([a-z]{2})(?:[-_][a-z]{2})?\)?$/.exec(name) ?? [];
  const called = name
    .match(/\p{L}+/gu)
    ?.map((word) => CALLED.get(word) ?? CALLED.get(word.replace(/e[sr]?$/, "")));
  return (
    called?.find(Boolean) ??
    (bracketed ? PACK_LANGUAGES : COMMON).find((language) => language === (bracketed ?? code))
  );
}

export function readName(cell: string): ColumnName | undefined {
  if (cell === "#" || /[a-z](_id|Id|_ID| ID)$/.test(cell))
    return { meaning: "other", languages: [], exact: true };
  const words =
    tidy(cell.slice(0, 60))
      .replace(/[([].*/, "")
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length > 3) return undefined;
  const known = PATTERNS.filter(({ pattern }) => words.some((word) => pattern.test(word)));
  const meaning = known[0]?.meaning ?? (languageNamed(cell) && "side");
  const languages = known
    .filter((name) => name.meaning === meaning)
    .map(({ language }) => language);
  return meaning ? { meaning, languages, exact: words.length === 1 } : undefined;
}

export function countNames(row: Row): number {
  return filledCells(row).filter(readName).length;
}

/** True if the row reads as column names, whatever stands below it. */
export function namesColumns(row: Row): boolean {
  const cells = filledCells(row);
  if (cells.length < 2 || cells.length > MAX_COLUMNS) return false;
  const names = cells.map(readName);
  // "Frage;question" and "Deutsch;German" are words with their translations. "Front;Back" is not.
  if (new Set(names.map((name) => name?.meaning)).size === 1) {
    const [first, second] = names;
    const spoken = new Set(cells.map(languageNamed));
    const sides = first?.languages.some((language) => second?.languages.includes(language));
    return first?.meaning === "side" && (spoken.size > 1 || Boolean(sides));
  }
  if (names.every(Boolean)) return cells.length > 2 || names.some((name) => name?.exact);
  const exact = names.filter((name) => name?.exact);
  if (exact.length >= 2) return exact.length >= cells.length / 3;
  // One known name will do beside labels like it, but "Phrase" is also a common category.
  const isLabel = (cell: string): boolean =>
    countWords(cell) <= (/^\p{Ll}/u.test(cell) ? 1 : 2) && !/^phrase$/i.test(cell);
  const telling = names[0]?.exact ? /text|category/ : /text|category|hint|meaning/;
  return cells.every(isLabel) && exact.some((name) => telling.test(name?.meaning ?? ""));
}

import type { Language } from "../core/languages/language.ts";
import { maskClue } from "../core/words/clues.ts";
import { ANY_LANGUAGE, articlesOf } from "../core/words/notation.ts";
import { fitsPhraseBoard } from "../core/words/pack.ts";
import { best, countWords, fractionOf, hasLetter, headwordOf, spread } from "./cells.ts";
import { type ColumnName, languageNamed, readName } from "./names.ts";
import type { Role, Row } from "./types.ts";

/** Ids, links, pronunciations, flags and the like, which have letters but are no words. */
const CODE =
  /^([a-z]{0,4}[-_]?\d[\d.:TZ-]*|[\da-f-]{16,}|https?:.*|[[/].*[\]/]|true|false|[a-z][.)]?)$/i;
/** They tell a category in a list too short for any to repeat. */
const USUAL_CATEGORY =
  /^((animal|food|fruit|place|thing|phrase|proverb|saying|idiom|movie|film|sport|event)s?|person|people|tiere|essen|obst|sprichwort|dyr|mad|frugt|ordsprog)$/i;

interface Column {
  readonly index: number;
  readonly name: string;
  readonly meaning: ColumnName["meaning"] | undefined;
  /** One for each sampled row. */
  readonly cells: readonly string[];
  readonly filled: readonly string[];
  /** Different values for each filled cell: low for a category. */
  readonly variety: number;
  readonly meanWords: number;
}

function describe(rows: readonly Row[], index: number, name: string): Column {
  const cells = rows.map((row) => row.cells[index] ?? "");
  const filled = cells.filter(Boolean);
  return {
    index,
    name,
    meaning: readName(name)?.meaning,
    cells,
    filled,
    variety: new Set(filled.map((cell) => cell.toLowerCase())).size / (filled.length || 1),
    meanWords: countWords(filled.map(headwordOf).join(" ")) / (filled.length || 1),
  };
}

function holdsWords({ filled }: Column): boolean {
  return fractionOf(filled, (cell) => hasLetter(cell) && !CODE.test(cell)) >= 0.3;
}

/** Labels rather than words or hints, unless the column's name says otherwise. */
function repeatsOften({ meaning, variety }: Column): boolean {
  return !meaning && variety <= 0.5;
}

function isCapitals({ filled }: Column): boolean {
  return fractionOf(filled, (cell) => cell === cell.toUpperCase()) > 0.9;
}

function findCategory(columns: readonly Column[]): Column | undefined {
  const [first, second] = columns;
  const likely = columns.filter((column) => {
    if (column.meaning || column.meanWords > 4) return false;
    const others = columns.filter((other) => other !== column);
    if (column.variety <= 0.75 && others.some((other) => other.variety > column.variety)) {
      // A word may repeat because it has several meanings, so the first column needs more proof.
      const isLabel = (each?: Column): boolean =>
        fractionOf(each?.filled ?? [], (cell) => /^\p{Lu}/u.test(cell)) > 0.9;
      const proven =
        column.variety < 0.45 || (column.variety <= 0.6 && isLabel(column) && !isLabel(second));
      if (column !== first || proven) return true;
    }
    if (column === first && second && isCapitals(second) && !isCapitals(first)) {
      if (column.variety < 1) return true;
    }
    return (
      others.length > 0 && fractionOf(column.filled, (cell) => USUAL_CATEGORY.test(cell)) > 0.5
    );
  });
  return likely.find(repeatsOften) ?? best(likely, (column) => -column.variety);
}

/** The first column, unless its cells are questions or fit no board, or another is named for the language. */
function findText(columns: readonly Column[], language?: Language): Column | undefined {
  const full = columns.filter((column) => fractionOf(column.cells, Boolean) >= 0.5);
  const isAnswer = (cell: string): boolean =>
    !/[?？]$|___/.test(cell) && fitsPhraseBoard(headwordOf(cell));
  const stated = full.find((column) => language && languageNamed(column.name) === language);
  return stated ?? full.find(({ filled }) => fractionOf(filled, isAnswer) > 0.4) ?? full[0];
}

/** By its name, or else the first that has most of its cells and does not give the words away. */
function findHint(columns: readonly Column[], text: Column | undefined): Column | undefined {
  const isFair = (cell: string, row: number): boolean =>
    cell !== "" && maskClue(cell, { text: text?.cells[row]?.slice(0, 60) ?? "" }, "en") === cell;
  const rank = ({ meaning, cells }: Column): number =>
    (meaning === "hint" ? 9 : meaning === "meaning" ? 1 : meaning === "example" ? -1 : 0) +
    2 *
      Number(
        fractionOf([...cells.entries()], ([row, cell]) => isFair(cell.slice(0, 200), row)) > 0.4,
      );
  return best(columns, rank);
}

/** A column of articles, and the column beside it that has their nouns. */
export function findArticles(
  body: readonly Row[],
  header: readonly string[] = [],
): [articles: number, nouns: number] | undefined {
  const rows = spread(body);
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const all = Array.from({ length: width }, (_, index) =>
    describe(rows, index, header[index] ?? ""),
  );
  const isArticle = (cell: string): boolean => articlesOf(ANY_LANGUAGE).alone.test(cell);
  // "a" and "o" may also be grades or letters of a list.
  const articles = all.find(
    ({ filled, meaning, variety }) =>
      (meaning ?? "other") === "other" &&
      fractionOf(filled, (cell) => isArticle(cell) || !hasLetter(cell)) > 0.9 &&
      filled.some((cell) => isArticle(cell) && (cell.length > 1 || meaning === "other")) &&
      (variety < 1 || meaning === "other" || width > 2),
  );
  if (!articles) return undefined;
  const beside = [all[articles.index + 1], all[articles.index - 1]].filter(
    (column) => column !== undefined,
  );
  const fit = (column: Column): number =>
    Number(holdsWords(column) && /^(text|side|)$/.test(column.meaning ?? "")) *
    (1 +
      Number(column.meaning === "text") +
      fractionOf(column.filled, (cell) => /^\p{Lu}/u.test(cell)));
  const nouns = best(beside, fit);
  return nouns && fit(nouns) > 0 ? [articles.index, nouns.index] : undefined;
}

interface Known {
  readonly header?: readonly string[];
  readonly roles?: readonly (Role | undefined)[];
  readonly language?: Language;
  /** The rows stand under headings. */
  readonly hasCategories?: boolean;
}

/** Gives each column a role: by its name if that is known, otherwise by what it holds. */
export function guessColumns(body: readonly Row[], width: number, known: Known): Role[] {
  // Spread over the file, and without repeated rows, which would make words look like categories.
  const rows = [
    ...new Map(spread(body).map((row) => [row.cells.join().toLowerCase(), row])).values(),
  ];
  const all = Array.from({ length: width }, (_, index) =>
    describe(rows, index, known.header?.[index] ?? ""),
  );
  const open = all.filter((column) => !known.roles?.[column.index]);
  const named = (meaning: Column["meaning"]): Column[] =>
    open.filter((column) => column.meaning === meaning);
  const wordy = open.filter(
    (column) => holdsWords(column) && column.meaning !== "other" && column.meaning !== "category",
  );

  // "EN Phrase" after "EN" holds examples.
  const isExample = ({ index, meanWords }: Column): boolean =>
    named("side").some((side) => side.index < index && side.meanWords + 0.8 < meanWords);
  const namedText = findText(
    named("text").filter((column) => !isExample(column)),
    known.language,
  );
  const category = named("category")[0] ?? (known.hasCategories ? undefined : findCategory(wordy));
  const rest = wordy.filter((column) => column !== category && !(category && repeatsOften(column)));
  const unnamed = rest.filter((column) => !column.meaning || column.meaning === "side");
  const text =
    namedText ??
    findText(unnamed.length > 0 ? unnamed : rest, known.language) ??
    named("text").find(holdsWords) ??
    open.find((column) => column.filled.length > 0);
  const hints = [...named("hint"), ...rest].filter((column) => column !== text);
  const hint = findHint(hints, text);

  return all.map((column): Role => {
    if (column === text) return "text";
    if (column === category) return "category";
    return column === hint ? "hint" : (known.roles?.[column.index] ?? "ignore");
  });
}

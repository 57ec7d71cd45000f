import type { Language } from "../core/languages/language.ts";
import { FACTS } from "../core/languages/language.ts";
import { hasKey, normalise } from "../core/languages/letters.ts";
import { maskClue } from "../core/words/clues.ts";
import { splitHeadword } from "../core/words/headword.ts";
import { suitsWheel } from "../core/words/pack.ts";
import { best, countWords, fractionOf, hasLetter } from "./cells.ts";
import { SAMPLE_ROWS } from "./limits.ts";
import { type ColumnName, languageNamed, readName } from "./names.ts";
import type { Role, Row } from "./types.ts";

/** Ids, links, flags and the like, which have letters but are no words. */
const CODE = /^([a-z]{0,4}[-_]?\d[\d.:TZ-]*|[\da-f-]{16,}|https?:.*|true|false|[a-z][.)]?)$/i;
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

/** "der Stuhl, die Stühle" is one word, and its comma separates nothing. */
export function headwordOf(text: string): string {
  if (!/[,(]/.test(text) || text.length > 100) return text;
  const words = Object.keys(FACTS).map((language) => splitHeadword(text, language).word);
  return words.find((word) => !/[,(]/.test(word)) ?? text;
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
      const repeats = Math.round(column.filled.length * (1 - column.variety));
      const proven = repeatsOften(column) || (repeats > 1 && (second?.meanWords ?? 0) < 2);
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

function findText(columns: readonly Column[], language?: Language): Column | undefined {
  const full = columns.filter((column) => fractionOf(column.cells, Boolean) >= 0.5);
  let playable = full.filter(
    ({ filled }) =>
      fractionOf(filled, (cell) => hasLetter(cell) && suitsWheel({ text: cell })) > 0.4,
  );
  // Of a list in two scripts, the side that has keys is the one to play.
  const hasKeys = (cell: string): boolean =>
    (language ? [language] : ["en", "uk", "el"]).some((code) =>
      hasKey(/\p{L}/u.exec(normalise(cell, code))?.[0] ?? "", code),
    );
  const typable = ({ filled }: Column): boolean => fractionOf(filled, hasKeys) > 0.4;
  if (playable.some(typable)) playable = playable.filter(typable);
  const stated = playable.find((column) => language && languageNamed(column.name) === language);
  const [first = full[0] ?? columns[0], ...rest] = playable;
  // Questions or definitions may stand before their answers.
  const answers = rest.find(
    (column) => first && column.meanWords <= 2 && first.meanWords >= column.meanWords + 2,
  );
  return stated ?? answers ?? first;
}

function findHint(columns: readonly Column[], text: Column | undefined): Column | undefined {
  const named = columns.find((column) => column.meaning === "hint");
  const fairness = (column: Column): number =>
    fractionOf([...column.cells.entries()], ([row, cell]) => {
      const start = cell.slice(0, 200);
      return cell !== "" && maskClue(start, text?.cells[row]?.slice(0, 60) ?? "", "en") === start;
    });
  const bonus = ({ meaning }: Column): number =>
    meaning === "meaning" ? 0.5 : meaning === "example" ? -0.25 : 0;
  // Rounded, so that a few telling rows don't outweigh the order of the columns.
  return named ?? best(columns, (column) => Math.round(fairness(column) * 2) / 2 + bonus(column));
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
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  const spaced = body.filter((_, index) => index % step === 0);
  const rows = [...new Map(spaced.map((row) => [row.cells.join().toLowerCase(), row])).values()];
  const all = Array.from({ length: width }, (_, index) =>
    describe(rows, index, known.header?.[index] ?? ""),
  );
  const open = all.filter((column) => !known.roles?.[column.index]);
  const named = (meaning: Column["meaning"]): Column[] =>
    open.filter((column) => column.meaning === meaning);
  const wordy = open.filter(
    (column) => holdsWords(column) && column.meaning !== "other" && column.meaning !== "category",
  );

  const texts = named("text").filter((column) => column.filled.length > 0);
  const namedText = findText(texts, known.language);
  const category = named("category")[0] ?? (known.hasCategories ? undefined : findCategory(wordy));
  const rest = wordy.filter((column) => column !== category && !(category && repeatsOften(column)));
  const unnamed = rest.filter((column) => !column.meaning || column.meaning === "side");
  const text =
    namedText ??
    findText(unnamed.length > 0 ? unnamed : rest, known.language) ??
    open.find((column) => column.filled.length > 0);
  const hints = [...named("hint"), ...rest].filter((column) => column !== text);
  const hint = findHint(hints, text);

  return all.map((column): Role => {
    if (column === text) return "text";
    if (column === category) return "category";
    return column === hint ? "hint" : (known.roles?.[column.index] ?? "ignore");
  });
}

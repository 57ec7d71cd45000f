import type { Language } from "../core/languages/language.ts";
import { hasKey, isLetter, normalise } from "../core/languages/letters.ts";
import { mainAnswerOf, withArticle } from "../core/words/answers.ts";
import {
  categoriesOfEntry,
  detailsOf,
  type Entry,
  fitsPhraseBoard,
  identityOf,
  idOf,
  MAX_ANSWERS,
  MAX_HINT_LENGTH,
  MAX_SPELLING_LENGTH,
  withCategories,
} from "../core/words/pack.ts";
import { hasLetter, shorten, skip, tidy } from "./cells.ts";
import { MAX_CATEGORY_LENGTH } from "./limits.ts";
import type { Skipped } from "./types.ts";

/** An entry as it was typed. Without a line, its place in the list is reported, counted from 1. */
export interface Draft extends Entry {
  readonly line?: number;
}

export interface Checked {
  readonly entries: Entry[];
  readonly skipped: Skipped[];
}

/** What a spreadsheet shows for a broken formula. */
const FORMULA_ERROR = /^#(N\/A|NV|I\/T|(NAME|NAVN)\?|(REF|VALUE|NUM|DIV\/0|BEZUG|WERT)!)$/;
/** What is left of an accented letter after a file was saved in the wrong encoding. */
const GARBLED = /\uFFFD|[ÃĂ][\u00A1-\u00BFŸ]|\p{L}[„”†›]\p{L}/u;
/** Scripts that are written without capitals. */
const NO_KEYBOARD = /[\p{Lo}\p{Script=Georgian}]/u;

function toText(written: string): string {
  return tidy(written.replace(/[‘’‚´`ʼ′]/g, "'").replace(/(?<![\p{Lo}\p{M}])\u200D/gu, ""));
}

/** Keys and lengths are those of the main answer. One in a script with no keyboard is kept whole. */
function findFault(entry: Entry, language: Language): Pick<Skipped, "reason" | "letter"> | null {
  const { text } = entry;
  if (GARBLED.test(text)) return { reason: "garbled" };
  const answer = normalise(withArticle(mainAnswerOf(entry, language)), language);
  if (!hasLetter(text) || !hasLetter(answer) || FORMULA_ERROR.test(text))
    return { reason: "nothing-to-guess" };
  if (text.length > MAX_SPELLING_LENGTH) return { reason: "too-long" };
  if (NO_KEYBOARD.test(answer)) return null;
  // A long line by itself is mostly an instruction. With a hint it is a sentence to learn in Spell.
  if (!entry.hint && !fitsPhraseBoard(answer)) return { reason: "too-long" };
  const letter = [...answer].find((sign) => !hasKey(sign, language) && isLetter(sign));
  return letter ? { reason: "no-key", letter } : null;
}

function toClue(written: string | undefined, length: number): string {
  const clue = written ? shorten(written, length) : "";
  return FORMULA_ERROR.test(clue) ? "" : clue;
}

function toEntry({ id, text, hint: given, unmasked, commas, answers = [], note }: Draft): Entry {
  const toPart = (part = ""): string => toText(part.slice(0, MAX_SPELLING_LENGTH));
  const hint = toClue(given, MAX_HINT_LENGTH);
  const own = answers
    .slice(0, MAX_ANSWERS)
    .map(({ article, word }) => ({
      ...(toPart(article) && { article: toPart(article) }),
      word: toPart(word),
    }))
    .filter(({ word }) => word);
  return {
    text: toText(text),
    ...(hint && { hint }),
    ...detailsOf({
      text,
      id: id === toText(text) ? undefined : id,
      unmasked: Boolean(hint) && unmasked,
      ...(own.length > 0 ? { answers: own, note: toPart(note) } : { commas }),
    }).details,
  };
}

/** Turns each draft into an entry or a skipped row. Checking its entries again changes nothing. */
export function checkEntries(drafts: readonly Draft[], language: Language): Checked {
  const found = new Map<string, { entry: Entry; categories: Set<string> }>();
  const skipped: Skipped[] = [];
  const ids = new Set<string>();
  // "Fruit" and "fruit" are one category, spelled as it was first.
  const spellings = new Map<string, string>();
  const toCategory = (given: string): string => {
    const written = toClue(given, MAX_CATEGORY_LENGTH);
    if (!spellings.has(written.toLowerCase())) spellings.set(written.toLowerCase(), written);
    return spellings.get(written.toLowerCase()) ?? written;
  };
  for (const [index, draft] of drafts.entries()) {
    let entry = toEntry(draft);
    const { line = index + 1, category = "", hint = "" } = draft;
    const row = { line, cells: [draft.text, category, hint] };
    const known = found.get(identityOf(entry, language));
    const fault = known ? null : findFault(entry, language);
    if (fault) {
      skipped.push({ ...skip(row, fault.reason), ...fault });
      continue;
    }
    const categories = categoriesOfEntry(draft).map(toCategory).filter(Boolean);
    if (known) {
      if (categories.every((each) => known.categories.has(each)))
        skipped.push(skip(row, "duplicate"));
      for (const each of categories) known.categories.add(each);
      continue;
    }
    const isCut = (whole: string, kept = ""): boolean =>
      kept.endsWith("…") && tidy(whole).length > kept.length;
    if (isCut(hint, entry.hint) || isCut(category, categories[0]))
      skipped.push(skip(row, "shortened"));
    // A word's second meaning needs an id of its own.
    for (let number = found.size; ids.has(idOf(entry)); number++)
      entry = { ...entry, id: `${entry.text}#${number}` };
    ids.add(idOf(entry));
    found.set(identityOf(entry, language), { entry, categories: new Set(categories) });
  }
  const entries = [...found.values()].map(({ entry, categories }) =>
    withCategories(entry, [...categories]),
  );
  return { entries, skipped };
}
